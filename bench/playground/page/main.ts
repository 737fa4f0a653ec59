// Connects the page's controls to the race.

import { keep, linkTo, recall } from "./address";
import { clearThemeCache } from "./cells";
import { announce, attempt, find, onClick, say } from "./dom";
import { Editor } from "./editor";
import type { Described, Solver } from "./engine";
import { commandsFor, FILES_TAKEN, linkFiles, readScene } from "./files";
import { listenToKeys, listenToShortcuts } from "./keyboard";
import { lessonOf, LESSONS } from "./lessons";
import type { Pane } from "./pane";
import { lookUp } from "./picker";
import { Player } from "./player";
import { listenToPointers } from "./pointer";
import { Race } from "./race";
import type { Rule, Scene, Setup } from "./scene";
import { EngineThread, loadEngine } from "./thread";

/** The first two open with the page. A new pane takes the first that is not yet racing. */
const USUAL_SOLVERS = ["astar/heap/octile", "jps/online", "original/scan", "astar/heap/zero"];
const MOST_PANES = 4;
const ZOOM_STEP = 1.5;

interface Page {
  race: Race;
  editor: Editor;
  /** Makes, reads and writes maps. */
  thread: EngineThread;
}

/** Brings the controls into line with the setup. */
function showSetup(setup: Setup): void {
  const { scene, solvers } = setup;
  const lesson = lessonOf(setup);
  const caption = find("#caption");
  const text = lesson?.text ?? caption.dataset.hint ?? "";
  if (caption.textContent !== text) caption.textContent = text; // or it is read out again
  caption.className = lesson ? "lesson" : "";
  for (const button of find("#lessons").querySelectorAll("button")) {
    button.ariaPressed = String(button.value === lesson?.id);
  }
  find("#panes").dataset.count = String(solvers.length);
  find<HTMLSelectElement>("#rule").value = scene.rule;
  find("#replan").ariaPressed = String(!!scene.earlier);
  find("#legend .earlier").hidden = !scene.earlier;
  find<HTMLButtonElement>("#add-pane").disabled = solvers.length >= MOST_PANES;
  find("#size").textContent = `${scene.width} × ${scene.height}`;
}

/** Puts another map on show, which ends any lesson unless the change names one. */
function load({ race, editor }: Page, change: Partial<Setup>): void {
  editor.commit({ lesson: undefined, ...change });
  race.view.fit();
}

function connectPane({ race, editor }: Page, pane: Pane): void {
  const index = race.panes.length;
  listenToPointers(pane.board, race, editor);
  listenToKeys(pane.board, race, editor);
  pane.picker.chosen = (name) => editor.commit({ solvers: race.setup.solvers.with(index, name) });
  find(".close", pane.root).addEventListener("click", () => {
    editor.commit({ solvers: race.setup.solvers.toSpliced(index, 1) });
    find("#add-pane").focus();
  });
}

function connectTools({ race, editor }: Page): void {
  const edit = (change: Partial<Scene>) => editor.commit({ scene: { ...race.scene, ...change } });
  const rule = find<HTMLSelectElement>("#rule");
  rule.addEventListener("change", () => edit({ rule: rule.value as Rule }));
  onClick("#replan", () => edit({ earlier: race.scene.earlier ? undefined : race.scene.cells }));
  find("#cost").addEventListener("change", () => find("[value=terrain]").click());
  onClick("#undo", () => editor.undo());
  onClick("#redo", () => editor.redo());
  onClick("#zoom-in", () => race.view.zoomBy(race.scene, ZOOM_STEP));
  onClick("#zoom-out", () => race.view.zoomBy(race.scene, 1 / ZOOM_STEP));
  onClick("#zoom-fit", () => race.view.fit());
  onClick("#add-pane", () => {
    const { solvers } = race.setup;
    const [unused] = USUAL_SOLVERS.filter((name) => !solvers.includes(name));
    editor.commit({ solvers: [...solvers, unused] });
  });
  listenToShortcuts();
}

function connectLessons(page: Page): void {
  for (const { id, title, scene, solvers } of LESSONS) {
    const button = find("#lessons").appendChild(document.createElement("button"));
    button.textContent = title;
    button.value = id;
    button.onclick = () =>
      attempt("Could not open the lesson", async () => {
        load(page, { scene: await scene(page.thread), solvers, lesson: id });
      });
  }
}

function connectGenerator(page: Page, kinds: Described[]): void {
  const kind = find<HTMLSelectElement>("#kind");
  const [width, height, corridor, seed] = ["#width", "#height", "#corridor", "#seed"].map((id) =>
    find<HTMLInputElement>(id),
  );
  kind.append(...kinds.map(({ name }) => new Option(name)));
  kind.onchange = () => {
    find("#kind-summary").textContent = kinds[kind.selectedIndex].summary;
    corridor.disabled = kind.value !== "maze";
  };
  kind.dispatchEvent(new Event("change"));
  onClick("#new", () => find<HTMLDialogElement>("#new-dialog").showModal());
  find("#new-dialog form").addEventListener("submit", () =>
    attempt("Could not generate the map", async () => {
      const recipe = {
        kind: kind.value,
        width: width.valueAsNumber,
        height: height.valueAsNumber,
        corridor: corridor.disabled ? 1 : corridor.valueAsNumber,
        seed: seed.valueAsNumber++,
      };
      const generate = () => page.thread.call("generate", recipe, page.race.scene.rule);
      load(page, { scene: await announce("Generating the map…", generate) });
    }),
  );
}

function connectOpen(page: Page): void {
  const chooser = find<HTMLInputElement>("#file");
  const open = async ([...files]: Iterable<File>) => {
    if (files.length === 0) return;
    const names = files.map(({ name }) => name).join(" and ");
    await attempt(
      `Could not open ${names}`,
      async () => {
        const read = () => readScene(files, page.race.scene, page.thread);
        load(page, { scene: await announce(`Opening ${names}…`, read) });
      },
      FILES_TAKEN,
    );
  };
  find("#open").title = FILES_TAKEN;
  onClick("#open", () => {
    say(FILES_TAKEN);
    chooser.click();
  });
  chooser.addEventListener("change", () => {
    open(chooser.files ?? []);
    chooser.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files ?? []);
  });
}

function connectSave({ race, thread }: Page): void {
  onClick("#save", () =>
    attempt("Could not save", async () => {
      const { scene } = race;
      const links = {
        map: find<HTMLAnchorElement>("#save-map"),
        scenario: find<HTMLAnchorElement>("#save-scenario"),
      };
      await announce("Writing the files…", () => linkFiles(scene, thread, links));
      const solvers = race.panes.map(({ picker }) => ({ ...picker.solver, name: picker.name }));
      find("#command").textContent = commandsFor(scene, solvers);
      find<HTMLDialogElement>("#save-dialog").showModal();
    }),
  );
  for (const button of document.querySelectorAll<HTMLElement>("dialog .dismiss")) {
    button.onclick = () => button.closest("dialog")?.close();
  }
}

async function share({ race }: Page): Promise<void> {
  const link = await linkTo(race.setup);
  history.replaceState(race.setup, "", link);
  try {
    await navigator.clipboard.writeText(link);
    say("The link to this scene is copied.");
  } catch {
    say("The link to this scene is in the address bar.");
  }
}

/** The setup of this history entry: `first` if it has none, and nothing if its link is bad. */
function setupOfEntry(catalogue: Solver[], first: Setup): Promise<Setup | undefined> {
  return attempt("Could not open the link", async () => {
    const setup = (await recall()) ?? first;
    const { solvers } = setup;
    if (solvers.length > MOST_PANES || !solvers.every((name) => lookUp(catalogue, name))) {
      throw new Error(`it must name 1 to ${MOST_PANES} solvers that this page has`);
    }
    return setup;
  });
}

function keepSetup(setup: Setup): void {
  attempt("Could not keep the scene for a reload", () => keep(setup));
}

async function start(): Promise<void> {
  await loadEngine();
  const thread = new EngineThread();
  const { solvers, kinds } = await thread.call("catalogue");
  const scene = await thread.call("firstScene", "8-any");
  const first = { scene, solvers: USUAL_SOLVERS.slice(0, 2) };
  const race = new Race((await setupOfEntry(solvers, first)) ?? first, solvers);
  const editor = new Editor(race, keepSetup);
  const page = { race, thread, editor };
  const player = new Player(race);
  race.paneAdded = (pane) => connectPane(page, pane);
  race.answered = () => player.refresh();
  race.changed = () => {
    player.refresh();
    showSetup(race.setup);
  };
  connectTools(page);
  connectLessons(page);
  connectGenerator(page, kinds);
  connectOpen(page);
  connectSave(page);
  onClick("#share", () => attempt("Could not share", () => share(page)));
  addEventListener("popstate", async () => {
    const setup = await setupOfEntry(solvers, first);
    if (setup) load(page, setup);
    else keepSetup(race.setup); // the scene stays on show, so a reload must find it
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    clearThemeCache();
    race.draw();
  });
  race.show(race.setup);
}

attempt("The playground could not start", start);
