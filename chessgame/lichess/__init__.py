"""The Lichess Bot and Board APIs, translated onto Parlour's services. Standard chess only."""
