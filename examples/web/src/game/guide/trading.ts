// Advice on making money.
import { count, credits, duration } from "../format";
import { bestBuyer, bestTrades, canReach, toPort } from "../session/markets";
import { command } from "../session/orders";
import type { Adviser } from "./advice";

export const sell: Adviser = (session) => {
  const [{ good, amount } = { good: null, amount: 0 }] = session.views.list("cargo");
  const buyer = good && bestBuyer(session, good);
  if (!good || !buyer) return;
  const goods = `${count(amount)} ${session.atlas.label("goods", good)}`;
  const title = `Sell your ${goods}`;
  if (buyer.port === session.ship.docked) {
    const step = { label: `Sell ${goods}`, command: command("sell", { good, amount }) };
    return { title, text: "You know of no better price nearby.", step };
  }
  const place = session.placeName(buyer.port, buyer.system);
  const text = `${place} paid about ${credits(buyer.price)} a unit, ${duration(session.seconds(buyer.age))} ago. Traders may get there first.`;
  return { title, text, step: toPort(session, buyer.port, buyer.system) };
};

export const buy: Adviser = (session) => {
  const trade = bestTrades(session, 8).find(({ from, from_system }) =>
    canReach(session, from, from_system),
  );
  if (!trade?.good) return;
  const { good, amount, from, from_system: system } = trade;
  const goods = `${count(amount)} ${session.atlas.label("goods", good)}`;
  const text = `Buy at ${session.placeName(from, system)} and sell at ${session.placeName(trade.to, trade.to_system)}, for about ${credits(trade.proceeds - trade.cost)} of profit.`;
  const purchase = { label: `Buy ${goods}`, command: command("buy", { good, amount }) };
  const step = from === session.ship.docked ? purchase : toPort(session, from, system);
  return { title: `Carry ${goods}`, text, step };
};
