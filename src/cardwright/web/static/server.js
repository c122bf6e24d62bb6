// Under `cardwright play` or the preview: the game as its files now stand, and a place for replays.

import { pause } from "./dom.js";

const ASK_EVERY = 200;

export class Server {
  /** @param {{game: string, project: string}} served */
  constructor({ game, project }) {
    const query = new URLSearchParams(location.search);
    query.set("project", project);
    this.path = (/** @type {string} */ part) =>
      `/games/${encodeURIComponent(game)}/${part}?${query}`;
    /** @type {{id: string, game: Game} | null} */
    this.last = null;
    // The deck builder hands its list over in the address, which is then needed for the game's id.
    const handed = location.hash.match(/^#deck=(.*)/);
    const key = `cardwright.play.deck/${game}`;
    if (handed) sessionStorage.setItem(key, decodeURIComponent(handed[1]));
    this.draft = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async ask(path, body) {
    const request = body && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const response = await fetch(path, request).catch(() => {
      throw new Error("Cardwright is not running any more. Start it again in the terminal.");
    });
    const answer = await response.json().catch(() => ({ error: response.statusText }));
    if (!response.ok) throw new Error(answer.error);
    return answer;
  }

  /**
   * @param {(text: string) => void} tell
   * @returns {Promise<Game>}
   */
  async game(tell) {
    let status = await this.ask(this.path("table"), this.draft);
    while (status.state === "running") {
      const share = `${Math.floor((100 * status.done) / status.total)}%`;
      const isLearning = status.training && status.done < status.total;
      tell(
        isLearning
          ? `The bot is learning your game: ${share}`
          : "Reading the rules and drawing the cards…",
      );
      await pause(ASK_EVERY);
      status = await this.ask(`/jobs/${status.id}`);
    }
    if (status.state !== "done")
      throw new Error(status.errors?.join("\n") ?? "The work was stopped.");
    const last =
      this.last && this.last.id === status.id
        ? this.last
        : { id: status.id, game: await this.ask(`/jobs/${status.id}/file`) };
    this.last = last;
    return last.game;
  }

  /**
   * Gives the file's name.
   * @param {string} id
   * @param {object} replay
   * @returns {Promise<string>}
   */
  async save(id, replay) {
    return (await this.ask(this.path("replays"), { id, replay })).file;
  }
}
