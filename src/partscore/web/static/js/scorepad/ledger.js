// The ledger's pages come whole from the server. This sends their forms, and picks out a line on the chart.

import { ask } from "./controls.js";
import { attempt, request } from "./server.js";

for (const form of document.querySelectorAll("form")) {
  const { send, warning, then } = form.dataset;
  if (!send) continue;
  const [method, path] = send.split(" ");
  const deed = async () => {
    const answer = await request(method, path, Object.fromEntries(new FormData(form)));
    if (answer.path ?? then) location.assign(answer.path ?? then);
    else location.reload();
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const words = event.submitter?.textContent ?? "";
    const chosen = form.querySelector("select")?.selectedOptions[0].text ?? "";
    if (warning)
      ask(
        `${words}?`,
        warning.replaceAll("{}", () => chosen),
        words,
        deed,
        "danger",
      );
    else attempt(deed);
  });
}

const keys = [...document.querySelectorAll(".legend button")];
const lines = [...document.querySelectorAll(".chart polyline")];
for (const key of keys)
  key.addEventListener("click", () => {
    const picked = key.getAttribute("aria-pressed") === "true" ? null : key;
    keys.forEach((each, place) => {
      each.setAttribute("aria-pressed", String(each === picked));
      lines[place].classList.toggle("faint", picked !== null && each !== picked);
    });
  });
