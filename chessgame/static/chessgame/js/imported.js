import { handleDeleting } from "./deleting.js";

handleDeleting(() => location.reload());
