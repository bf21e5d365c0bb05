// The video with its tracks drawn on, for the report and the review page. report/player.py makes its data.
"use strict";
const byId = (id) => document.getElementById(id);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const NONE = 0xffff, GRID = 0x4000;

function column(text, Type) {
  const letters = atob(text), bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) bytes[i] = letters.charCodeAt(i);
  return new Type(bytes.buffer);
}

function clock(time) {
  const text = new Date(Math.round(time * 10) * 100).toISOString(); // …THH:MM:SS.s00Z
  return time < 3600 ? text.slice(time < 600 ? 15 : 14, 21) : Math.floor(time / 3600) + text.slice(13, 21);
}

// The same as video/digest.py's, so that the page tells recordings apart as the commands do.
async function recordingDigest(file) {
  const sample = 1 << 20, ends = [file.slice(0, sample), file.slice(Math.max(0, file.size - sample))];
  const hash = await crypto.subtle.digest("SHA-256", await new Blob([`[${file.size}]`, ...ends]).arrayBuffer());
  return Array.from(new Uint8Array(hash, 0, 8), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Sends "move" when the playhead moves. Times are the recording's own, in seconds.
class Player extends EventTarget {
  constructor(geometry, naming) {
    super();
    this.video = byId("video");
    this.canvas = byId("boxes");
    this.fps = geometry.fps;
    // Tracked frame n lasts from edges[n] to edges[n + 1], and has the rows from firstRows[n] to firstRows[n + 1].
    this.edges = column(geometry.edges, Float64Array);
    this.firstRows = column(geometry.firstRows, Uint32Array);
    this.boxes = column(geometry.boxes, Uint16Array);
    this.tips = column(geometry.tips, Uint16Array);
    this.frameCount = this.edges.length - 1;
    this.start = this.edges[0];
    this.end = this.stopAt = this.edges[this.frameCount];
    // Timestamps are rounded, so a frame's own time can fall just before it, for us and for the browser.
    this.slack = Math.min(0.002, 0.25 / this.fps);
    this.position = this.start; // of the playhead
    this.pictured = this.start; // the time of the picture on screen, which trails the playhead during a seek
    this.highlighted = null; // the id and tool of a track to draw in bold
    this.outlineStarts = [];
    this.film = { addresses: [], origin: 0 };
    this.setNaming(naming);
    this.#watchVideo();
    this.#watchControls();
    this.#showPosition(this.start);
  }

  setNaming(naming) {
    this.naming = naming;
    this.ids = column(naming.ids, Int32Array);
    this.toolOf = column(naming.toolOf, Uint16Array);
    this.draw();
  }

  setOutlines({ starts, corners }) {
    this.outlineStarts = column(starts, Uint32Array);
    this.corners = column(corners, Uint16Array);
    this.draw();
  }

  // `film` is report/playback.py's Film, with the addresses to try in turn.
  load(film) {
    this.film = { ...film, addresses: [...film.addresses] };
    for (const name of document.querySelectorAll(".needed")) name.textContent = film.name;
    byId("choose").hidden = !film.digest;
    byId("no-choice").hidden = Boolean(film.digest);
    this.#tryNext();
  }

  frameAt(time) {
    let low = 0, high = this.frameCount;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.edges[middle] <= time + this.slack) low = middle;
      else high = middle;
    }
    return low;
  }

  get frame() {
    return this.frameAt(this.position);
  }

  // Places are fractions of the picture. Where --fps left frames out, a track glides to where it is next seen.
  tracksAt(time) {
    if (time >= this.end || time + this.slack < this.start) return [];
    const frame = this.frameAt(time), next = this.#rowsOf(frame + 1);
    const length = this.edges[frame + 1] - this.edges[frame];
    const along = length * this.fps > 1.5 ? Math.max(0, time - this.edges[frame]) / length : 0;
    const places = (values, row, count) => Array.from(values.subarray(count * row, count * row + count), (n) => n / GRID - 1);
    return this.#rowsOf(frame).map((row) => {
      const id = this.ids[row], { name, colour } = this.naming.tools[this.toolOf[row]];
      const goal = places(this.boxes, next.find((other) => this.ids[other] === id) ?? row, 4);
      const own = places(this.boxes, row, 4), box = own.map((side, n) => side + (goal[n] - side) * along);
      const shift = [0, 1].map((n) => box[n] - own[n] + (box[n + 2] - own[n + 2]) / 2);
      const tip = this.tips[3 * row] === NONE ? null : places(this.tips, row, 3);
      if (tip && this.tips[3 * row + 2] === NONE) tip[2] = null;
      return { row, id, tool: name, colour, box, shift, tip, label: `${name} #${id}` };
    });
  }

  draw() {
    const { canvas } = this, width = canvas.clientWidth, height = canvas.clientHeight;
    const tracks = this.tracksAt(this.pictured), frame = this.frameAt(this.pictured);
    const now = (runs) => runs.some(([first, stop]) => first <= frame && frame < stop);
    const notes = this.naming.tools.filter(({ stays }) => now(stays)).map(({ name, colour }) => ({ label: `${name}, no box`, colour }));
    if (now(this.naming.outside)) notes.push({ label: "Outside the body", colour: "#a0acbb" });
    canvas.width = Math.round(width * devicePixelRatio); // which also clears it
    canvas.height = Math.round(height * devicePixelRatio);
    canvas.setAttribute("aria-label", [...tracks, ...notes].map(({ label }) => label).join(", ") || "No tool in view");
    if (!byId("show").checked) return;

    const pen = canvas.getContext("2d"), plateHeight = 19;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "600 13px system-ui, sans-serif";
    pen.lineJoin = "round";
    const plate = ({ label, colour }, x, top) => {
      const plateWidth = pen.measureText(label).width + 10, left = Math.max(0, Math.min(x, width - plateWidth));
      pen.fillStyle = colour;
      pen.fillRect(left, top, plateWidth, plateHeight);
      pen.fillStyle = "#000";
      pen.fillText(label, left + 5, top + 14);
    };
    for (const track of tracks) {
      const [x, y, across, down] = track.box, bold = track.id === this.highlighted?.id && track.tool === this.highlighted.tool;
      pen.strokeStyle = pen.fillStyle = track.colour;
      this.#drawOutline(pen, track, width, height);
      pen.lineWidth = bold ? 5 : 2;
      pen.strokeRect(x * width, y * height, across * width, down * height);
      if (track.tip) this.#drawTip(pen, track, width, height);
    }
    for (const track of tracks) {
      // A tip at the top left of its box would be hidden by a label there.
      const [x, y, across, down] = track.box, below = track.tip && track.tip[0] < x + across / 2 && track.tip[1] < y + down / 4;
      plate(track, x * width - 1, clamp(below ? (y + down) * height : y * height - plateHeight, 0, height - plateHeight));
    }
    notes.forEach((note, place) => plate(note, 8, height - (place + 1) * (plateHeight + 4) - 4));
  }

  seek(time) {
    this.stopAt = this.end;
    this.#showPosition(Math.min(time, this.end - 3 * this.slack));
    if (this.video.readyState) this.video.currentTime = this.position - this.film.origin + this.slack;
    else this.#showPicture(this.position);
  }

  // Stops there, as for a close look.
  goTo(time) {
    this.video.pause();
    this.seek(time);
  }

  step(frames) {
    this.goTo(this.edges[clamp(this.frame + frames, 0, this.frameCount - 1)]);
  }

  play(from = this.position, to = this.end) {
    if (!this.video.readyState) return;
    if (from !== this.position) this.seek(from);
    this.stopAt = to;
    this.video.play().catch(() => {}); // a pause may overtake it
  }

  toggle() {
    if (!this.video.paused) this.video.pause();
    else this.play(this.position > this.end - 1.5 / this.fps ? this.start : this.position);
  }

  toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else byId("player").requestFullscreen().then(() => byId("scrubber").focus());
  }

  // What a key does, if anything. Keys that scroll a page are taken only on a slider.
  actionFor(event) {
    const { target, key } = event, leap = (this.end - this.start) / 20;
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches("select, input[type=text]")) return null;
    if (key === " " && target.matches("button, input:not([type=range]), summary")) return null;
    const by = (seconds) => () => this.seek(this.position + seconds);
    const anywhere = {
      ArrowLeft: by(-1), ArrowRight: by(1), ",": () => this.step(-1), ".": () => this.step(1),
      " ": () => this.toggle(), f: () => this.toggleFullScreen(),
    };
    const onSlider = {
      ArrowDown: by(-1), ArrowUp: by(1), PageDown: by(-leap), PageUp: by(leap),
      Home: () => this.seek(this.start), End: () => this.seek(this.end),
    };
    const sliding = document.fullscreenElement || target.matches("#timeline, #scrubber");
    return anywhere[key] ?? (sliding && onSlider[key]);
  }

  #rowsOf(frame) {
    const rows = [];
    for (let row = this.firstRows[frame]; row < this.firstRows[frame + 1]; row++) {
      if (this.toolOf[row] !== NONE) rows.push(row);
    }
    return rows;
  }

  #drawOutline(pen, { row, shift }, width, height) {
    const path = new Path2D();
    let fresh = true;
    for (let corner = this.outlineStarts[row]; corner < this.outlineStarts[row + 1]; corner++) {
      const [x, y] = this.corners.subarray(2 * corner, 2 * corner + 2);
      if (x === NONE) path.closePath();
      else path[fresh ? "moveTo" : "lineTo"]((x / GRID - 1 + shift[0]) * width, (y / GRID - 1 + shift[1]) * height);
      fresh = x === NONE;
    }
    pen.lineWidth = 1.5;
    pen.stroke(path);
    pen.globalAlpha = 0.18;
    pen.fill(path);
    pen.globalAlpha = 1;
  }

  // A dot on the working point, and an arrowhead beyond it that points as the tool does.
  #drawTip(pen, { tip: [x, y, turn], shift }, width, height) {
    const path = new Path2D(turn === null ? "" : "M8 -4.5L16 0L8 4.5Z");
    path.moveTo(4, 0);
    path.arc(0, 0, 4, 0, 2 * Math.PI);
    pen.save();
    pen.translate((x + shift[0]) * width, (y + shift[1]) * height);
    pen.rotate(2 * Math.PI * turn);
    pen.strokeStyle = "#000";
    pen.lineWidth = 2.5;
    pen.stroke(path);
    pen.fill(path);
    pen.restore();
  }

  #showPicture(time) {
    this.pictured = time;
    this.draw();
  }

  #showPosition(time) {
    this.position = byId("scrubber").value = clamp(time, this.start, this.end);
    byId("clock").textContent = `${clock(this.position)} / ${clock(this.end)}`;
    byId("timeline").setAttribute("aria-valuenow", this.position.toFixed(2));
    for (const id of ["timeline", "scrubber"]) byId(id).setAttribute("aria-valuetext", clock(this.position));
    this.dispatchEvent(new Event("move"));
  }

  #tryNext(fault = "") {
    const address = this.film.addresses.shift();
    byId("play").disabled = !address;
    byId("missing").hidden = Boolean(address);
    if (fault || address?.startsWith("blob:")) byId("refusal").textContent = fault;
    if (address) this.video.src = address;
    else if (this.video.src) {
      this.video.removeAttribute("src");
      this.video.load();
      this.#showPicture(this.position);
    }
  }

  async #choose(file) {
    // Browsers offer no digest to a page on a plain http server. There the video's length must do.
    if (crypto.subtle && (await recordingDigest(file)) !== this.film.digest) {
      byId("refusal").textContent = `${file.name} is not the video that these results need. Choose again.`;
      return;
    }
    this.film.addresses = [URL.createObjectURL(file)];
    this.#tryNext();
  }

  #watchVideo() {
    const { video } = this;
    // After a seek that follows loading closely, a busy browser may tell only of the frame from before it.
    const catchUp = () => {
      if (!video.paused || video.seeking) return;
      const frame = this.frameAt(video.currentTime + this.film.origin);
      const early = this.pictured + this.slack < this.start; // before a part of a recording, so in no frame of it
      if (early || Math.abs(this.frameAt(this.pictured) - frame) > 2) this.#showPicture(this.edges[frame]);
    };
    video.addEventListener("seeked", catchUp);
    // The browser says which frame it has put on screen, so the boxes neither lead nor trail the picture.
    const onFrame = (_, { mediaTime }) => {
      const time = mediaTime + this.film.origin;
      this.#showPicture(time);
      catchUp();
      if (!video.paused && !video.seeking) {
        this.#showPosition(time);
        if (time + this.slack >= this.stopAt - 1 / this.fps) this.goTo(Math.min(time, this.stopAt - 1 / this.fps));
      }
      video.requestVideoFrameCallback(onFrame);
    };
    video.requestVideoFrameCallback(onFrame);
    video.addEventListener("error", () => {
      this.#tryNext(video.src.startsWith("blob:") ? "This browser cannot play that file." : "");
    });
    video.addEventListener("loadedmetadata", () => {
      // A page may not read the file beside it, so one that only shares the name is known by its length.
      const { seconds, name } = this.film;
      if (seconds.length && seconds.every((each) => Math.abs(video.duration - each) > 0.1 + 1 / this.fps)) {
        this.#tryNext(`The ${name} that was found is another recording: its length differs.`);
      } else if (this.position !== this.film.origin) this.seek(this.position);
    });
    video.addEventListener("pause", () => {
      if (video.readyState && !video.seeking) this.#showPosition(this.pictured);
    });
    for (const event of ["play", "pause"]) {
      video.addEventListener(event, () => (byId("play").textContent = video.paused ? "Play" : "Pause"));
    }
  }

  #watchControls() {
    const on = (id, event, action) => byId(id).addEventListener(event, action);
    Object.assign(byId("scrubber"), { min: this.start, max: this.end });
    on("scrubber", "input", ({ target }) => this.seek(Number(target.value)));
    on("chooser", "change", async ({ target }) => {
      if (target.files.length) await this.#choose(target.files[0]);
      target.value = ""; // or the same file could not be chosen twice
    });
    on("play", "click", () => this.toggle());
    on("back", "click", () => this.step(-1));
    on("forward", "click", () => this.step(1));
    on("speed", "change", ({ target }) => {
      this.video.defaultPlaybackRate = this.video.playbackRate = Number(target.value);
    });
    on("show", "change", () => this.draw());
    on("enlarge", "click", () => this.toggleFullScreen());
    new ResizeObserver(() => this.draw()).observe(byId("stage"));
  }
}
