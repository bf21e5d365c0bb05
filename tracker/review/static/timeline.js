// The review page's timeline: a lane for each tool, what is selected on it, and the mouse's gestures.
// A "run" is [first, stop) among the tracked frames. A "bar" is a track, a stay with no box, or a marked run.
"use strict";
const LANE = 24, RULER = 24, GRIP = 5, DRAG = 4; // pixels
const TICKS = [0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21600, 86400];
const FIRST_VIEW_SECONDS = 120;

// Sends "select" when the lane, bar or stretch changes, "resize" when a bar's end has been dragged, and
// "lesson" when a triangle is clicked.
class Timeline extends EventTarget {
  constructor(player) {
    super();
    this.player = player;
    this.canvas = byId("lanes");
    this.overview = byId("overview");
    this.lanes = [];
    this.lane = this.bar = this.stretch = this.gesture = null;
    this.lessons = [];
    this.view = [player.start, Math.min(player.end, player.start + FIRST_VIEW_SECONDS)];
    this.#watchPointer();
    player.addEventListener("move", () => this.#follow());
    new ResizeObserver(() => this.draw()).observe(this.canvas);
  }

  // Reads the player's tracks again, and keeps selected what was, under whatever name it now has.
  rebuild() {
    const { naming, ids, toolOf, firstRows, frameCount } = this.player;
    const plain = (runs) => runs.map(([first, stop]) => ({ first, stop, runs: [[first, stop]] }));
    const tools = naming.tools.map(({ name, colour, stays }) => ({ kind: "tool", name, colour, bars: plain(stays) }));
    const tracks = new Map();
    for (let frame = 0; frame < frameCount; frame++) {
      for (let row = firstRows[frame]; row < firstRows[frame + 1]; row++) {
        if (toolOf[row] === NONE) continue;
        const key = ids[row] * tools.length + toolOf[row];
        let bar = tracks.get(key);
        if (!bar) {
          tracks.set(key, (bar = { id: ids[row], first: frame, runs: [] }));
          tools[toolOf[row]].bars.push(bar);
        }
        if (bar.stop >= frame) bar.runs.at(-1)[1] = frame + 1;
        else bar.runs.push([frame, frame + 1]);
        bar.stop = frame + 1;
      }
    }
    const unknown = tools.filter(({ name, bars }) => name === "Unknown" && bars.length);
    this.tools = tools.filter(({ name }) => name !== "Unknown");
    this.lanes = [
      { kind: "checked", name: "Checked", colour: "#5fd6a0", bars: plain(naming.checked) },
      { kind: "outside", name: "Outside the body", colour: "#7b8798", bars: plain(naming.outside) },
      ...unknown,
      ...this.tools,
    ];
    this.lanes.forEach(stack);
    this.canvas.style.height = `${RULER + LANE * this.lanes.length}px`;

    const old = this.bar, same = (lane) => lane.kind === this.lane?.kind && lane.name === this.lane.name;
    const lane = this.lanes.find(same) ?? null;
    const heirs = [lane, ...this.lanes].flatMap((each) => each?.bars ?? []);
    const bar = old?.id === undefined ? null : heirs.find(({ id }) => id === old.id);
    this.select({ lane: bar?.lane ?? lane, bar: bar ?? null });
  }

  select(changes) {
    Object.assign(this, changes);
    this.draw();
    this.dispatchEvent(new Event("select"));
  }

  selectLane(lane) {
    const { frame } = this.player;
    const here = lane.bars.filter(({ first, stop }) => first <= frame && frame < stop);
    this.select({ lane, bar: here.at(-1) ?? null });
  }

  // Moves the playhead to the bar, unless it is on it.
  selectBar(bar) {
    const { player } = this;
    if (player.frame < bar.first || player.frame >= bar.stop) player.goTo(player.edges[bar.first]);
    this.select({ lane: bar.lane, bar });
  }

  show(from, to) {
    const { start, end, edges } = this.player, least = Math.max(1, 10 * (edges[1] - edges[0]));
    const length = Math.min(Math.max(to - from, least), end - start), left = clamp((from + to - length) / 2, start, end - length);
    this.view = [left, left + length];
    this.draw();
  }

  zoom(factor, about = this.player.position) {
    const [from, to] = this.view;
    this.show(about + (from - about) * factor, about + (to - about) * factor);
  }

  x(time) {
    return ((time - this.view[0]) / (this.view[1] - this.view[0])) * this.canvas.clientWidth;
  }

  draw() {
    const [pen, width, height] = blank(this.canvas), { edges } = this.player, [from, to] = this.view;
    const x = (frame) => ((edges[frame] - from) / (to - from)) * width;
    const block = ([first, stop], top, tall) => [x(first), top, Math.max(1.5, x(stop) - x(first)), tall];
    const inView = (first, stop) => edges[stop] >= from && edges[first] <= to;
    pen.font = "12px system-ui, sans-serif";
    this.lanes.forEach((lane, place) => {
      pen.fillStyle = lane === this.lane ? "#232c39" : "#0a0d11";
      pen.fillRect(0, RULER + place * LANE + 1, width, LANE - 2);
    });
    pen.fillStyle = "#5fd6a016";
    for (const run of this.player.naming.checked) pen.fillRect(...block(run, RULER, height));

    const tick = TICKS.find((each) => (each / (to - from)) * width >= 70) ?? to - from;
    for (let time = Math.ceil(from / tick) * tick; time < to; time += tick) {
      pen.fillStyle = "#303a48";
      pen.fillRect(Math.round(this.x(time)), 6, 1, RULER - 6);
      pen.fillStyle = "#a0acbb";
      pen.fillText(tick < 1 ? clock(time) : clock(time).slice(0, -2), this.x(time) + 5, 17);
    }

    for (const lane of this.lanes) {
      const stripes = striped(pen, lane.colour);
      for (const bar of lane.bars) {
        if (!inView(bar.first, bar.stop)) continue;
        const [top, tall] = this.#rowOf(bar), boxless = lane.kind === "tool" && bar.id === undefined;
        pen.fillStyle = boxless ? stripes : lane.colour;
        if (bar.runs.length > 1) pen.fillRect(...block([bar.first, bar.stop], top + tall / 2 - 0.5, 1));
        for (const run of bar.runs) if (inView(...run)) pen.fillRect(...block(run, top, tall));
        if (bar.id === undefined || x(bar.stop) - x(bar.first) < 6) continue;
        pen.fillStyle = "#000"; // a seam, or a split would not show
        pen.fillRect(x(bar.first), top, 1.5, tall);
        const room = bar.runs.find(([first, stop]) => x(stop) - Math.max(0, x(first)) > 42);
        if (room && tall > 12) pen.fillText(`#${bar.id}`, Math.max(0, x(room[0])) + 7, top + tall / 2 + 4);
      }
    }

    if (this.stretch) {
      const [left, , wide] = block(this.stretch);
      pen.fillStyle = "#ffffff24";
      pen.fillRect(left, RULER, wide, height);
      pen.fillStyle = "#e9edf2";
      pen.fillRect(left, RULER - 3, wide, 3);
      for (const edge of [left, left + wide - 1]) pen.fillRect(edge, RULER, 1, height);
    }
    if (this.bar) {
      const [left, top, wide, tall] = block(this.gesture?.resized ?? [this.bar.first, this.bar.stop], ...this.#rowOf(this.bar));
      pen.lineWidth = 2;
      pen.strokeStyle = "#000"; // so that it shows on a white bar too
      pen.strokeRect(left + 1, top + 1, Math.max(0, wide - 2), Math.max(0, tall - 2));
      pen.strokeStyle = pen.fillStyle = "#fff";
      pen.strokeRect(left - 1, top - 1, wide + 2, tall + 2);
      for (const edge of [left - 3, left + wide - 1]) pen.fillRect(edge, top - 2, 4, tall + 4);
    }
    this.#drawOverview();
    this.#placePlayheads();
  }

  #drawOverview() {
    const [pen, width, height] = blank(this.overview), { edges, start, end } = this.player;
    const x = (time) => ((time - start) / (end - start)) * width;
    const mark = ([first, stop], top, tall) => pen.fillRect(x(edges[first]), top, Math.max(2, x(edges[stop]) - x(edges[first])), tall);
    pen.fillStyle = "#5fd6a0";
    for (const run of this.player.naming.checked) mark(run, 3, height - 6);
    pen.fillStyle = "#ffc466";
    for (const { step } of this.lessons) pen.fill(new Path2D(`M${x(edges[step]) - 5} 4h10l-5 9z`));
    const [left, right] = this.view.map(x);
    pen.fillStyle = "#ffffff1c";
    pen.fillRect(left, 0, right - left, height);
    pen.strokeStyle = "#a0acbb";
    pen.strokeRect(left + 0.5, 0.5, Math.max(2, right - left - 1), height - 1);
  }

  #placePlayheads() {
    const { position, start, end } = this.player, [from, to] = this.view;
    byId("playhead").style.left = `${(100 * (position - from)) / (to - from)}%`;
    byId("overview-playhead").style.left = `${(100 * (position - start)) / (end - start)}%`;
  }

  // Turns the page when the playhead leaves it. During a drag it slides, so that a stretch can outgrow the view.
  #follow() {
    const { position } = this.player, [from, to] = this.view;
    const past = position < from ? position - from : Math.max(0, position - to);
    const shift = this.gesture ? past : position - from - (to - from) * (past < 0 ? 0.8 : 0.2);
    if (past) this.show(from + shift, to + shift);
    else this.#placePlayheads();
  }

  #rowOf({ lane, level, levels }) {
    const tall = (LANE - 6) / levels;
    return [RULER + this.lanes.indexOf(lane) * LANE + 3 + level * tall, Math.max(1, tall - (levels > 1))];
  }

  #at({ clientX, clientY }) {
    const { left, top, width } = this.canvas.getBoundingClientRect(), { player } = this, { edges } = player;
    const x = clientX - left, y = clientY - top, [from, to] = this.view;
    const time = clamp(from + (x / width) * (to - from), player.start, player.end), frame = player.frameAt(time);
    const edge = frame + (time - edges[frame] > edges[frame + 1] - time); // the nearest border between frames
    const lane = y < RULER ? null : this.lanes[Math.floor((y - RULER) / LANE)] ?? null;
    const away = (bar) => {
      const [barTop, tall] = this.#rowOf(bar);
      const across = Math.max(this.x(edges[bar.first]) - x, x - this.x(edges[bar.stop]), 0);
      return across > GRIP ? Infinity : across + Math.max(barTop - y, y - barTop - tall, 0);
    };
    let bar = null, least = Infinity;
    for (const each of lane?.bars ?? []) if (away(each) < least) [bar, least] = [each, away(each)];
    // Taking hold of one end of a run gives the other, which stays put.
    const held = (run) => {
      const [toFirst, toStop] = run.map((end) => Math.abs(this.x(edges[end]) - x));
      return Math.min(toFirst, toStop) > GRIP ? undefined : run[toFirst < toStop ? 1 : 0];
    };
    const barEnd = lane && lane === this.bar?.lane ? held([this.bar.first, this.bar.stop]) : undefined;
    const stretchEnd = this.stretch && !lane ? held(this.stretch) : undefined;
    return { x, time, frame, edge, lane, bar, barEnd, stretchEnd };
  }

  #watchPointer() {
    const { canvas, overview, player } = this;
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      canvas.setPointerCapture(event.pointerId);
      this.gesture = this.#at(event);
      player.goTo(this.gesture.time);
    });
    canvas.addEventListener("pointermove", (event) => {
      const now = this.#at(event), { gesture } = this;
      if (!gesture) {
        const resizing = (now.barEnd ?? now.stretchEnd) !== undefined;
        canvas.style.cursor = resizing ? "ew-resize" : now.bar || !now.lane ? "pointer" : "crosshair";
        return;
      }
      gesture.dragged ||= Math.abs(now.x - gesture.x) > DRAG;
      if (!gesture.dragged) return;
      const fixed = gesture.barEnd ?? gesture.stretchEnd ?? gesture.edge;
      const run = now.edge === fixed ? null : [Math.min(fixed, now.edge), Math.max(fixed, now.edge)];
      player.seek(now.time);
      if (gesture.barEnd !== undefined) {
        // An end cannot pass the other: a bar keeps a frame at least.
        gesture.resized = fixed === this.bar?.first ? [fixed, Math.max(now.edge, fixed + 1)] : [Math.min(now.edge, fixed - 1), fixed];
        this.draw();
      } else if (gesture.lane) this.select({ lane: gesture.lane, bar: null, stretch: run });
      else if (gesture.stretchEnd !== undefined) this.select({ stretch: run });
    });
    canvas.addEventListener("pointerup", () => {
      const { gesture, stretch } = this;
      this.gesture = null;
      if (gesture?.resized && this.bar) this.dispatchEvent(new CustomEvent("resize", { detail: gesture.resized }));
      else if (gesture?.lane && !gesture.dragged) {
        const { lane, bar, frame } = gesture, inside = stretch && stretch[0] <= frame && frame < stretch[1];
        this.select({ lane, bar, stretch: inside ? stretch : null });
      }
      this.draw();
    });
    canvas.addEventListener("pointercancel", () => this.select({ gesture: null }));
    canvas.addEventListener("dblclick", (event) => {
      const { bar } = this.#at(event);
      if (bar) this.select({ stretch: [bar.first, bar.stop] });
    });
    canvas.addEventListener("wheel", (event) => {
      const sideways = event.shiftKey ? event.deltaX || event.deltaY : event.deltaX, [from, to] = this.view;
      if (event.ctrlKey || event.metaKey) this.zoom(Math.exp(clamp(event.deltaY, -40, 40) / 100), this.#at(event).time);
      else if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY)) {
        const shift = (sideways / canvas.clientWidth) * (to - from);
        this.show(from + shift, to + shift);
      } else return; // the page scrolls
      event.preventDefault();
    }, { passive: false });

    const jump = ({ clientX }) => {
      const { left, width } = overview.getBoundingClientRect(), half = (this.view[1] - this.view[0]) / 2;
      const time = player.start + ((clientX - left) / width) * (player.end - player.start);
      this.show(time - half, time + half);
      player.seek(time);
    };
    overview.addEventListener("pointerdown", (event) => {
      const x = (time) => ((time - player.start) / (player.end - player.start)) * overview.clientWidth;
      const away = ({ step }) => Math.abs(x(player.edges[step]) - event.offsetX);
      const [nearest] = this.lessons.toSorted((a, b) => away(a) - away(b));
      if (nearest && away(nearest) <= GRIP && event.offsetY < 14) {
        return this.dispatchEvent(new CustomEvent("lesson", { detail: nearest }));
      }
      overview.setPointerCapture(event.pointerId);
      jump(event);
    });
    overview.addEventListener("pointermove", (event) => overview.hasPointerCapture(event.pointerId) && jump(event));
  }
}

// Sorts a lane's bars, and gives those that overlap a level each, out of as many as they need.
function stack(lane) {
  let group = [], stops = [];
  const close = () => group.forEach((bar) => (bar.levels = stops.length));
  for (const bar of lane.bars.sort((a, b) => a.first - b.first)) {
    if (stops.every((stop) => stop <= bar.first)) {
      close();
      [group, stops] = [[], []];
    }
    const free = stops.findIndex((stop) => stop <= bar.first);
    Object.assign(bar, { lane, level: free < 0 ? stops.length : free });
    stops[bar.level] = bar.stop;
    group.push(bar);
  }
  close();
}

function blank(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas, pen = canvas.getContext("2d");
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  pen.scale(devicePixelRatio, devicePixelRatio);
  return [pen, width, height];
}

function striped(pen, colour) {
  const tile = new OffscreenCanvas(6, 6), brush = tile.getContext("2d");
  brush.fillStyle = `${colour}70`;
  brush.fillRect(0, 0, 6, 6);
  brush.strokeStyle = colour;
  brush.lineWidth = 2;
  brush.stroke(new Path2D("M-1 1L1 -1M0 6L6 0M5 7L7 5"));
  return pen.createPattern(tile, "repeat");
}
