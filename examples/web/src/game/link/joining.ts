// Taking a seat at a relay. The browser keeps a token for each address and name.
import { get, set } from "idb-keyval";
import { Refusal } from "../../engine";
import { Channel, type Listener } from "./channel";
import { RelayedLink } from "./relayed";

export const DEFAULT_RELAY = "ws://127.0.0.1:4174";

async function takeSeat(channel: Channel, name: string): Promise<void> {
  try {
    await channel.join(name);
  } catch (error) {
    const status = error instanceof Refusal && error.status;
    if (status === "cancelled")
      throw new Error(`no relay is there, or its --origin leaves out ${location.origin}`);
    if (status !== "no_such_player") throw error;
    channel.token = undefined; // it was for an earlier world at this address
    await channel.join(name);
  }
}

export async function joinRelay(
  address: string,
  name: string,
  trouble: Listener["trouble"],
): Promise<RelayedLink> {
  const url = new URL(address.includes("://") ? address : `ws://${address}`).href;
  const key = `orrery: ${name} at ${url}`;
  const channel = new Channel(url, await get<string>(key));
  try {
    await takeSeat(channel, name);
    await set(key, channel.token);
    return await RelayedLink.open(channel, trouble);
  } catch (error) {
    channel.close();
    throw error;
  }
}
