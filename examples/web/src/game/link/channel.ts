// JSON-RPC with a relay as one player, who comes back by their token whenever the socket drops.
import { Refusal, type StatusCode, type WorldEvent } from "../../engine";

export interface Request {
  method: string;
  params?: object;
}

/** A result, or else a `Refusal`. */
export type Outcome = unknown;

interface Response {
  id: number;
  result?: unknown;
  error?: { message: string; data: { status: StatusCode } };
}

export interface Listener {
  tick(events: WorldEvent[]): void;
  /** The connection was lost, for that reason, or is back. */
  trouble(reason: string | undefined): void;
}

const REPLACED = 4001;
const RETRY_MS = 1000;

const lost = (): Refusal => new Refusal("cancelled", "there is no connection to the relay");

function outcomeOf({ result, error }: Response): Outcome {
  if (!error) return result;
  const { status, ...details } = error.data;
  return new Refusal(status, error.message, details);
}

export class Channel {
  player = 0;
  listener: Listener | undefined;
  private socket: WebSocket | undefined;
  private readonly awaited = new Map<number, (outcome: Outcome) => void>();
  private lastId = 0;
  private closed = false;

  constructor(
    private readonly address: string,
    public token: string | undefined,
  ) {}

  /** It throws a `Refusal`. */
  async join(name?: string): Promise<void> {
    const socket = new WebSocket(this.address);
    socket.onmessage = ({ data }) => this.receive(data);
    await new Promise((settled) => (socket.onopen = socket.onclose = settled));
    socket.onclose = () => this.abandon();
    this.socket = socket;
    const [seat] = await this.send([{ method: "join", params: { name, token: this.token } }]);
    if (seat instanceof Refusal || this.closed) {
      socket.onclose = null;
      socket.close();
      throw seat instanceof Refusal ? seat : lost();
    }
    ({ player: this.player, token: this.token } = seat as { player: number; token: string });
    socket.onclose = ({ code }) => this.drop(code);
  }

  /** One message, so the outcomes are all of the same moment. */
  send(requests: Request[]): Promise<Outcome[]> {
    if (this.socket?.readyState !== WebSocket.OPEN) return Promise.resolve(requests.map(lost));
    const batch = requests.map((request) => ({ jsonrpc: "2.0", id: ++this.lastId, ...request }));
    this.socket.send(JSON.stringify(batch));
    return Promise.all(batch.map(({ id }) => new Promise((done) => this.awaited.set(id, done))));
  }

  close(): void {
    this.closed = true;
    this.socket?.close();
  }

  private receive(text: string): void {
    const message = JSON.parse(text);
    if (message.method === "tick") return this.listener?.tick(message.params.events);
    // The relay answers in order, so an error for a whole message is for the oldest request.
    const [oldest] = this.awaited.keys();
    for (const response of [message].flat() as Response[]) {
      const id = response.id ?? oldest;
      this.awaited.get(id)?.(outcomeOf(response));
      this.awaited.delete(id);
    }
  }

  private abandon(): void {
    for (const done of this.awaited.values()) done(lost());
    this.awaited.clear();
  }

  private drop(code: number): void {
    this.abandon();
    if (this.closed) return;
    if (code === REPLACED) return this.listener?.trouble("You have joined from another page.");
    this.listener?.trouble("The connection to the relay is lost. Trying again…");
    void this.rejoin();
  }

  private async rejoin(): Promise<void> {
    while (!this.closed) {
      await new Promise((done) => setTimeout(done, RETRY_MS));
      try {
        if (!this.closed) await this.join();
        return this.listener?.trouble(undefined);
      } catch (error) {
        if (error instanceof Refusal && error.status === "no_such_player")
          return this.listener?.trouble("The relay now hosts another world.");
      }
    }
  }
}
