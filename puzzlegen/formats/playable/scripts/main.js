// Starts a file, which holds its own sheet.

import { bytesOf } from "./sheet.js";
import { start } from "./shell.js";

start(JSON.parse(new TextDecoder().decode(bytesOf(document.getElementById("sheet").textContent))));
