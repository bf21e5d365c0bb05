// The review page of one operation: its actions, their keys and buttons, and keeping in step with the server.
"use strict";
const data = JSON.parse(byId("data").textContent);
const player = new Player(data.geometry, data.state.naming), timeline = new Timeline(player);
const { edges, frameCount } = player;
const POLL_MILLISECONDS = 1500, JOIN_CHOICES = 8;
const waiting = [];
let state = data.state, pending = false; // whether an edit is being saved

const when = ([first, stop]) => `${clock(edges[first])}–${clock(edges[stop])}`;
const seconds = (runs) => runs.reduce((sum, [first, stop]) => sum + edges[stop] - edges[first], 0);
const nameOf = (bar) => (bar.id === undefined ? bar.lane.name : `${bar.lane.name} #${bar.id}`);
const trackOf = (bar) => ({ id: bar.id, tool: bar.lane.name });

function covers(lane, [first, stop]) {
  const runs = lane.bars.flatMap((bar) => bar.runs).sort((a, b) => a[0] - b[0]);
  return runs.reduce((reached, run) => (run[0] <= reached ? Math.max(reached, run[1]) : reached), first) >= stop;
}

function say(text, fault = false) {
  byId("message").textContent = text;
  byId("message").classList.toggle("fault", fault);
}

// ---- The server

// What is pressed while an edit is being saved waits for it, since it may depend on what that leaves.
function inTurn(action) {
  if (pending) waiting.push(action);
  else action();
}

class Offline extends Error {}

async function ask(path, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => null);
  if (!response || response.status === 403) throw new Offline(); // a later server has another address
  return response.json().catch(() => ({ fault: "The server failed. Its terminal says why." }));
}

async function send(path, command) {
  if (pending) return inTurn(() => send(path, command));
  pending = true;
  say("Saving…");
  try {
    const reply = await ask(path, { revision: state.revision, command });
    if (reply.state) adopt(reply.state);
    say(reply.fault ?? `${reply.done}. Saved.`, Boolean(reply.fault));
    if (reply.fault) waiting.length = 0; // or a check could vouch for an edit that was never made
  } catch (error) {
    waiting.length = 0;
    if (!(error instanceof Offline)) throw error;
    byId("stopped").hidden = false;
    say("Not saved.", true);
  } finally {
    pending = false;
    // Letters that were typed ahead for a dialog are not commands.
    while (waiting.length && !pending) {
      if (document.querySelector("dialog[open]")) waiting.length = 0;
      else waiting.shift()();
    }
  }
}
const edit = (command) => send("edit", command);

let polling = false;
async function poll() {
  if (document.hidden || pending || polling || timeline.gesture || byId("picker").open) return;
  polling = true;
  const seen = state.revision;
  try {
    const reply = await ask(`state?revision=${seen}`);
    byId("stopped").hidden = true;
    if (reply.fault) say(reply.fault, true);
    else if (reply.state && !pending && state.revision === seen) {
      adopt(reply.state);
      say("Brought up to date with edits made elsewhere.");
    }
  } catch (error) {
    if (!(error instanceof Offline)) throw error;
    byId("stopped").hidden = false;
  } finally {
    polling = false;
  }
}

function adopt(next) {
  // The rows are other rows now, so the page's boxes cannot take their names.
  byId("tracked-again").hidden = next.results === data.state.results;
  if (next.results !== data.state.results) return;
  state = next;
  player.setNaming(state.naming);
  timeline.rebuild();
  const checked = seconds(state.naming.checked), length = player.end - player.start;
  byId("progress").value = checked / length;
  byId("checked").textContent = `${clock(checked)} of ${clock(length)} checked`;
  for (const way of ["undo", "redo"]) byId(way).title = state[way] ?? "";
  refreshLessons();
}

// They take longer to work out than an edit does, so they follow once the edits pause.
let lessonTimer;
function refreshLessons() {
  clearTimeout(lessonTimer);
  lessonTimer = setTimeout(async () => {
    const { revision } = state, reply = await ask("lessons").catch(() => ({}));
    if (reply.lessons && revision === state.revision) showLessons(reply.lessons);
    else if (reply.fault) say(reply.fault, true);
  }, timeline.lessons.length ? 300 : 0);
}

async function loadVideo() {
  const reply = await ask("film").catch(() => ({ fault: "" }));
  byId("preparing").hidden = reply.share === undefined;
  if (reply.film) player.load(reply.film);
  else if (reply.share === undefined) say(reply.fault, true);
  else {
    byId("preparing").querySelector("progress").value = reply.share;
    setTimeout(loadVideo, 500);
  }
}

// ---- What is shown

function showLessons(lessons) {
  timeline.select({ lessons });
  const colours = new Map(state.naming.tools.map(({ name, colour }) => [name, colour]));
  byId("lessons").replaceChildren(...lessons.map((lesson) => element("li", {}, element(
    "button", { type: "button", onclick: () => study(lesson) },
    element("time", {}, clock(edges[lesson.step]).slice(0, -2)),
    lesson.tool ? toolLabel({ name: lesson.tool, colour: colours.get(lesson.tool) }) : element("span", {}, "Not checked yet"),
    element("span", { className: "reason" }, lesson.reason),
  ))));
  byId("all-checked").hidden = lessons.length > 0;
}

function study({ steps, step, tool }) {
  const [from, to] = steps.map((each) => edges[each]);
  player.goTo(edges[step]);
  timeline.show(from - (to - from), to + (to - from));
  timeline.select({ stretch: steps, bar: null });
  const lane = timeline.lanes.find(({ kind, name }) => kind === "tool" && name === tool);
  if (lane) timeline.selectLane(lane);
  say("Play the stretch with P, put right what is wrong, then mark it as checked with C.");
  byId("timeline").focus({ preventScroll: true });
}

let namedLanes;
function showSelection() {
  const { lanes, tools, lane, bar, stretch } = timeline;
  if (namedLanes !== lanes) {
    namedLanes = lanes;
    byId("player").style.setProperty("--lanes", lanes.length);
    byId("names").replaceChildren(...lanes.map((each) => {
      const digit = tools.indexOf(each) + 1, onclick = () => timeline.selectLane(each);
      return element("div", { onclick }, toolLabel(each), digit && digit < 10 ? element("kbd", {}, digit) : "");
    }));
  }
  lanes.forEach((each, place) => byId("names").children[place].classList.toggle("current", each === lane));
  const boxless = bar?.lane.kind === "tool" && bar.id === undefined ? ", no box" : "";
  byId("bar").textContent = bar ? `${nameOf(bar)}${boxless}, ${when([bar.first, bar.stop])}` : "Track: click one";
  byId("stretch").textContent = stretch ? `Stretch ${when(stretch)}` : "Stretch: drag along a lane";
  byId("check").firstChild.data = stretch && covers(lanes[0], stretch) ? "Uncheck " : "Checked ";
  byId("body").firstChild.data = stretch && covers(lanes[1], stretch) ? "Inside " : "Outside ";
  for (const [id, { lacks }] of Object.entries(ACTIONS)) if (byId(id) && lacks) byId(id).disabled = Boolean(lacks());
  player.highlighted = bar && trackOf(bar);
  player.draw();
}

// ---- Actions

const pickTool = (title, except) => pick(
  title, timeline.tools.filter((lane) => lane !== except).map(({ name, colour }) => ({ name, colour, value: name })), true,
);

// Makes a lane true, or false, throughout a run.
function mark(lane, steps, on) {
  const [yes, no] = { tool: ["add", "trim"], checked: ["check", "uncheck"], outside: ["outside", "inside"] }[lane.kind];
  return edit({ action: on ? yes : no, steps, tool: lane.name });
}
const toggle = (lane) => mark(lane, timeline.stretch, !covers(lane, timeline.stretch));

// Only this track: another of the same tool may be in view.
const cut = (bar, steps) => (bar.id === undefined ? mark(bar.lane, steps, false) : edit({ action: "delete", track: trackOf(bar), steps }));

async function markTool(on) {
  const { lane, bar, stretch } = timeline;
  if (!on && bar?.id !== undefined) return cut(bar, stretch);
  const usable = lane?.kind === "tool" && !(on && lane.name === "Unknown");
  const name = usable ? lane.name : await pickTool(on ? "Which tool is in view?" : "Which tool is not in view?");
  if (name) mark({ kind: "tool", name }, stretch, on);
}

async function rename() {
  const { bar } = timeline, name = await pickTool(`Rename ${nameOf(bar)} to`, bar.lane);
  if (!name) return;
  if (bar.id === undefined) edit({ action: "rename_stay", steps: [bar.first, bar.stop], tool: bar.lane.name, name });
  else edit({ action: "rename", track: trackOf(bar), name });
}

async function join() {
  const { bar } = timeline;
  const gap = (other) => Math.max(edges[other.first] - edges[bar.stop], edges[bar.first] - edges[other.stop]);
  // A track may have a gap that holds the other, so only their boxes show whether they are in view together.
  const together = (other) => seconds(other.runs.flatMap(([first, stop]) => bar.runs
    .map((run) => [Math.max(first, run[0]), Math.min(stop, run[1])]).filter((run) => run[0] < run[1])));
  const others = timeline.lanes.flatMap(({ bars }) => bars)
    .filter((other) => other !== bar && other.id !== undefined && (gap(other) >= 0 || together(other) <= 1))
    .sort((a, b) => Math.max(0, gap(a)) - Math.max(0, gap(b))).slice(0, JOIN_CHOICES);
  if (!others.length) return say(`Every other track is in view together with ${nameOf(bar)}.`, true);
  const choices = others.map((other) => ({ name: nameOf(other), colour: other.lane.colour, note: when([other.first, other.stop]), value: other }));
  const into = await pick(`${nameOf(bar)} is the same instrument as`, choices, false);
  if (!into) return;
  timeline.select({ lane: into.lane, bar: into });
  edit({ action: "join", track: trackOf(bar), into: trackOf(into) });
}

async function newTool() {
  const name = await pick("Add a new kind of tool", [], true);
  if (!name) return;
  await edit({ action: "new_tool", name });
  const lane = timeline.tools.find((each) => each.name === name);
  if (lane) timeline.selectLane(lane);
}

function nextLesson() {
  const { lessons, stretch } = timeline, unchecked = lessons.filter(({ steps }) => !covers(timeline.lanes[0], steps));
  if (!unchecked.length) return say("There is nothing to suggest here.");
  study(unchecked[(unchecked.findIndex(({ steps }) => `${steps}` === `${stretch}`) + 1) % unchecked.length]);
}

function moveLane(by) {
  const { lanes, lane } = timeline;
  timeline.selectLane(lanes[lane ? clamp(lanes.indexOf(lane) + by, 0, lanes.length - 1) : 2]);
}

function moveBar(by) {
  const { bar, lane } = timeline, bars = lane?.bars ?? [];
  const near = by > 0 ? bars.find(({ stop }) => stop > player.frame) : bars.findLast(({ first }) => first <= player.frame);
  const next = bar ? bars[bars.indexOf(bar) + by] : near;
  if (next) timeline.selectBar(next);
  else say(lane ? "There is no other in this lane." : "Choose a lane with ↑ and ↓ first.");
}

// The end of the stretch that the playhead is on moves with it. From anywhere else, a new stretch starts.
function extend(by) {
  const edge = () => (player.position > player.end - 4 * player.slack ? frameCount : player.frame);
  const place = timeline.stretch?.indexOf(edge()) ?? -1, fixed = place < 0 ? edge() : timeline.stretch[1 - place];
  player.goTo(player.position + by);
  timeline.select({ stretch: fixed === edge() ? null : [Math.min(fixed, edge()), Math.max(fixed, edge())] });
}

function markIn() {
  const { frame } = player;
  timeline.select({ stretch: [frame, Math.max(timeline.stretch?.[1] ?? 0, frame + 1)] });
}

function markOut() {
  const { frame } = player;
  timeline.select({ stretch: [Math.min(timeline.stretch?.[0] ?? 0, frame), frame + 1] });
}

const needsBar = () => !timeline.bar && "Select a track first: click it, or use ↑ ↓ and T.";
const needsTool = () => timeline.bar?.lane.kind !== "tool" && "Select a track first: click it, or use ↑ ↓ and T.";
const needsTrack = () => timeline.bar?.id === undefined && "Select a track that has boxes first.";
const needsStretch = () => !timeline.stretch && "Select a stretch first: drag along a lane, or use I and O.";

// By the id of the button, where there is one. `lacks` says why the action cannot be done now.
const ACTIONS = {
  rename: { keys: ["r"], lacks: needsTool, run: rename },
  delete: { keys: ["delete", "backspace"], lacks: needsBar, run: ({ bar }) => cut(bar, [bar.first, bar.stop]) },
  split: { keys: ["s"], lacks: needsTrack, run: ({ bar }) => edit({ action: "split", track: trackOf(bar), steps: [player.frame, frameCount] }) },
  join: { keys: ["j"], lacks: needsTrack, run: join },
  replay: { keys: ["p"], lacks: needsStretch, run: ({ stretch }) => player.play(edges[stretch[0]], edges[stretch[1]]) },
  add: { keys: ["a"], lacks: needsStretch, run: () => markTool(true) },
  trim: { keys: ["x"], lacks: needsStretch, run: () => markTool(false) },
  body: { keys: ["b"], lacks: needsStretch, run: ({ lanes }) => toggle(lanes[1]) },
  check: { keys: ["c"], lacks: needsStretch, run: ({ lanes }) => toggle(lanes[0]) },
  "new-tool": { keys: ["k"], run: newTool },
  next: { keys: ["n"], run: nextLesson },
  undo: { keys: ["z", "ctrl+z"], lacks: () => !state.undo && "There is nothing to undo.", run: () => send("undo") },
  redo: { keys: ["shift+z", "ctrl+shift+z", "ctrl+y"], lacks: () => !state.redo && "There is nothing to redo.", run: () => send("redo") },
  "zoom-in": { keys: ["+", "="], run: () => timeline.zoom(0.5) },
  "zoom-out": { keys: ["-"], run: () => timeline.zoom(2) },
  help: { keys: ["?"], run: () => byId("keys").showModal() },
  up: { keys: ["arrowup"], run: () => moveLane(-1) },
  down: { keys: ["arrowdown"], run: () => moveLane(1) },
  nextBar: { keys: ["t"], run: () => moveBar(1) },
  previousBar: { keys: ["shift+t"], run: () => moveBar(-1) },
  extendLeft: { keys: ["shift+arrowleft"], run: () => extend(-1) },
  extendRight: { keys: ["shift+arrowright"], run: () => extend(1) },
  markIn: { keys: ["i"], run: markIn },
  markOut: { keys: ["o"], run: markOut },
  wholeBar: { keys: ["w"], lacks: needsBar, run: ({ bar }) => timeline.select({ stretch: [bar.first, bar.stop] }) },
  all: { keys: ["ctrl+a"], run: () => timeline.select({ stretch: [0, frameCount] }) },
  clear: { keys: ["escape"], run: () => timeline.select({ bar: null, stretch: null }) },
};
for (let digit = 1; digit < 10; digit++) {
  const lacks = () => needsStretch() || (!timeline.tools[digit - 1] && `There is no tool ${digit}.`);
  const run = ({ tools }) => {
    timeline.select({ lane: tools[digit - 1], bar: null });
    toggle(timeline.lane);
  };
  ACTIONS[`tool${digit}`] = { keys: [`${digit}`], lacks, run };
}

function act({ lacks, run }) {
  const reason = lacks?.();
  if (reason) say(reason, true);
  else run(timeline);
}

document.addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.altKey || event.target.matches("select")) return;
  // Shift counts with letters and arrows only: keyboards differ in the signs that need it.
  const key = event.key.toLowerCase(), shift = event.shiftKey && /^([a-z]|arrow.*)$/.test(key);
  const chord = `${event.ctrlKey || event.metaKey ? "ctrl+" : ""}${shift ? "shift+" : ""}${key}`;
  const action = Object.values(ACTIONS).find(({ keys }) => keys.includes(chord));
  const move = player.actionFor(event), heldToggle = event.repeat && !/arrow|^[zt]$/.test(key);
  if (!action && !move) return;
  event.preventDefault();
  if (!action) inTurn(move);
  else if (!heldToggle) inTurn(() => act(action));
});
for (const [id, action] of Object.entries(ACTIONS)) {
  byId(id)?.addEventListener("click", ({ detail }) => {
    if (detail) byId("timeline").focus({ preventScroll: true }); // so that Space plays, and does not click again
    inTurn(() => act(action));
  });
}
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
}

timeline.addEventListener("select", showSelection);
timeline.addEventListener("lesson", ({ detail }) => study(detail));
timeline.addEventListener("resize", ({ detail: [first, stop] }) => {
  const { bar } = timeline;
  if (first > bar.first) cut(bar, [bar.first, first]);
  else if (stop < bar.stop) cut(bar, [stop, bar.stop]);
  else if (first < bar.first) mark(bar.lane, [first, bar.first], true);
  else if (stop > bar.stop) mark(bar.lane, [bar.stop, stop], true);
});
player.canvas.addEventListener("click", ({ offsetX, offsetY, target }) => {
  const [x, y] = [offsetX / target.clientWidth, offsetY / target.clientHeight];
  const [hit] = player.tracksAt(player.pictured)
    .filter(({ box: [left, top, across, down] }) => x >= left && x <= left + across && y >= top && y <= top + down)
    .sort((a, b) => a.box[2] * a.box[3] - b.box[2] * b.box[3]);
  if (!hit) return player.toggle();
  player.video.pause();
  timeline.selectBar(timeline.lanes.flatMap(({ bars }) => bars).find(({ id, lane }) => id === hit.id && lane.name === hit.tool));
});
byId("reload").addEventListener("click", () => location.reload());
addEventListener("beforeunload", (event) => pending && event.preventDefault());
addEventListener("focus", poll);
document.addEventListener("visibilitychange", poll);
setInterval(poll, POLL_MILLISECONDS);

adopt(state);
loadVideo();
ask("outlines").then((reply) => reply.outlines && player.setOutlines(reply.outlines), () => {});
byId("timeline").focus({ preventScroll: true });
