// Fills in the list of operations one by one, since each takes a moment to read.
"use strict";

async function fillIn() {
  const start = document.getElementById("start");
  let best = null, checked = 0, seconds = 0;
  for (const row of document.querySelectorAll("tbody tr")) {
    const link = row.querySelector("a"), cell = (name) => row.querySelector(`.${name}`);
    const summary = await (await fetch(`${link.getAttribute("href")}summary`)).json();
    if (summary.fault) {
      cell("notes").textContent = summary.fault;
      continue;
    }
    const share = summary.checked / summary.seconds;
    cell("length").textContent = clock(summary.seconds).slice(0, -2);
    cell("share").textContent = `${share > 0 && share < 0.01 ? "<1" : Math.floor(100 * share + 1e-6)}%`;
    cell("unknown").textContent = summary.unknown ? clock(summary.unknown) : "–";
    cell("edits").textContent = summary.edits || "–";
    cell("notes").textContent = summary.notes.join(". ");
    row.querySelector("progress").value = share;

    checked += summary.checked;
    seconds += summary.seconds;
    document.getElementById("total").textContent = `${clock(checked).slice(0, -2)} of ${clock(seconds).slice(0, -2)} checked`;
    // Instruments with no name teach most; after them, another operation teaches more than the same one.
    if (share < 1 - 1e-6 && (!best || (summary.unknown - best.unknown || best.checked - summary.checked) > 0)) {
      best = summary;
      Object.assign(start, { href: link.href, hidden: false });
      start.querySelector("bdi").textContent = link.textContent;
    }
  }
}

// Going back would otherwise show the figures from before the edits.
addEventListener("pageshow", fillIn);
