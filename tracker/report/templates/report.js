// The report's timeline. It follows player.js in one script.
const data = JSON.parse(byId("data").textContent), timeline = byId("timeline");
const player = new Player(data.geometry, data.naming), length = player.end - player.start;
const MARK_REACH = 8; // pixels: on a long operation they stand for many seconds

function seekToPointer(event) {
  const { left, width } = timeline.getBoundingClientRect();
  player.seek(player.start + ((event.clientX - left) / width) * length);
}

function markAt({ target, clientX }) {
  const away = (mark) => {
    const { left, width } = mark.getBoundingClientRect();
    return Math.abs(left + width / 2 - clientX);
  };
  const [nearest] = [...(target.closest(".marks")?.children ?? [])].sort((a, b) => away(a) - away(b));
  return nearest && away(nearest) <= MARK_REACH ? nearest : null;
}

timeline.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  const mark = markAt(event);
  if (mark) return player.goTo(Number(mark.dataset.time));
  timeline.setPointerCapture(event.pointerId);
  seekToPointer(event);
});
timeline.addEventListener("pointermove", (event) => {
  if (timeline.hasPointerCapture(event.pointerId)) seekToPointer(event);
});
for (const button of document.querySelectorAll("button[data-time]")) {
  button.addEventListener("click", () => {
    player.goTo(Number(button.dataset.time));
    byId("stage").scrollIntoView({ block: "nearest" });
  });
}
byId("boxes").addEventListener("click", () => player.toggle());
document.addEventListener("keydown", (event) => {
  const action = player.actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
player.addEventListener("move", () => {
  byId("playhead").style.left = `${(100 * (player.position - player.start)) / length}%`;
});
player.setOutlines(data.outlines);
// Where the page was made, a style sheet beside it gives the video's path. It stays behind when the page is sent.
const atHome = getComputedStyle(document.documentElement).getPropertyValue("--video").match(/[^"\s]+/g) ?? [];
player.load({ ...data.film, addresses: [...atHome, ...data.film.addresses] });
