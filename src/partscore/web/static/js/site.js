// Every page loads this.

import "./cards.js";
import { showPreferences } from "./preferences.js";

document.getElementById("preferences")?.addEventListener("click", showPreferences);
