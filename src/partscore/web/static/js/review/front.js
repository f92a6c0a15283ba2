import { byId, toast } from "../dom.js";
import { bring } from "./bring.js";

const picker = /** @type {HTMLInputElement} */ (byId("file"));
const pasted = /** @type {HTMLTextAreaElement} */ (byId("pasted"));

picker.addEventListener("change", async () => {
  if (picker.files?.length) await bring(picker.files[0]);
  picker.value = "";
});

byId("bring").addEventListener("submit", (event) => {
  event.preventDefault();
  bring(pasted.value);
});

pasted.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  pasted.form?.requestSubmit();
});

for (const button of document.querySelectorAll("[data-remove]")) {
  button.addEventListener("click", async () => {
    const response = await fetch(`/review/${button.getAttribute("data-remove")}`, { method: "DELETE" }).catch(() => {});
    if (response?.ok) location.reload();
    else toast("that file could not be removed");
  });
}

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString([], { dateStyle: "medium" });
}
