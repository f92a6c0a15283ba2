// A file or link that is dropped or pasted on any review page is sent, and its review opened.

import { capitalised, post, toast } from "../dom.js";

const trouble = document.getElementById("trouble");
let sending = false;

/** @param {string} reason */
function refuse(reason) {
  if (!trouble) return toast(reason);
  trouble.textContent = `${capitalised(reason)}.`;
  trouble.hidden = false;
}

/** @param {File | string} deals */
export async function bring(deals) {
  if (sending) return;
  const [name, body] = deals instanceof File ? [deals.name, deals] : ["", new Blob([deals])];
  const largest = Number(document.getElementById("bring")?.dataset.largest);
  if (body.size > largest) return refuse(`a file of deals is at most ${largest / 1e6} MB`);
  const ours = typeof deals === "string" && deals.trim().match(/^https?:\/\/([^/]+)\/(?:t|review)\/([\w/-]+)/);
  if (ours && ours[1] === location.host) return location.assign(`/review/${ours[2]}`);
  sending = true;
  document.body.classList.add("sending");
  try {
    location.assign((await post(`/api/reviews?${new URLSearchParams({ name })}`, body)).path);
  } catch (error) {
    refuse(`${name ? "that file" : "that"} cannot be reviewed: ${/** @type {Error} */ (error).message}`);
  } finally {
    sending = false;
    document.body.classList.remove("sending");
  }
}

/** @param {DataTransfer | null} carried */
function take(carried) {
  const deals = carried?.files[0] ?? (carried?.getData("text/plain") || carried?.getData("text/uri-list"));
  if (deals) bring(deals);
}

/** Whether what is being dragged was picked up on this page, and so is no deal. */
let ownDrag = false;
addEventListener("dragstart", () => {
  ownDrag = true;
});
addEventListener("dragend", () => {
  ownDrag = false;
});
addEventListener("dragover", (event) => {
  if (ownDrag) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  if (!ownDrag) take(event.dataTransfer);
});
addEventListener("paste", (event) => event.target instanceof HTMLTextAreaElement || take(event.clipboardData));
