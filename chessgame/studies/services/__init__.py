"""What people do to studies. Each use case locks the study."""
