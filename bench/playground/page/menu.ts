// The buttons New, Open, Save and Share, and their dialogs.

import { keep, linkTo } from "./address";
import { announce, attempt, find, onClick, say } from "./dom";
import type { Editor } from "./editor";
import type { Described } from "./engine";
import { commandsFor, FILES_TAKEN, linkFiles, readScene } from "./files";
import type { Race } from "./race";
import type { EngineThread } from "./thread";

export interface Page {
  race: Race;
  editor: Editor;
  /** Makes, reads and writes maps. */
  thread: EngineThread;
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
      page.editor.load({ scene: await announce("Generating the map…", generate) });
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
        page.editor.load({ scene: await announce(`Opening ${names}…`, read) });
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
  keep(race.setup, link);
  try {
    await navigator.clipboard.writeText(link);
    say("The link to this scene is copied.");
  } catch {
    say("The link to this scene is in the address bar.");
  }
}

export function connectMenu(page: Page, kinds: Described[]): void {
  connectGenerator(page, kinds);
  connectOpen(page);
  connectSave(page);
  onClick("#share", () => attempt("Could not share", () => share(page)));
}
