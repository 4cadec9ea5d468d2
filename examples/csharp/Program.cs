// Buys the best cargo that the news tells of, saves, and sells it in the world loaded from the save.
using System;
using Orrery;

static class Program
{
    const ulong Patience = 1000000; // ticks

    static int Main(string[] args)
    {
        try
        {
            Play(args.Length > 0 ? args[0] : "andromeda");
            return 0;
        }
        catch (RefusedException refusal)
        {
            Console.Error.WriteLine(refusal.Message);
            return 1;
        }
    }

    static void Play(string seed)
    {
        var best = new Trade[1];
        byte[] save;
        using (var world = new World(seed, "trader"))
        {
            if (world.View(new Query { Kind = ViewKind.Trades }, best) == 0) return;
            GoTo(world, best[0].FromSystem, best[0].From);
            Console.WriteLine($"Bought {best[0].Amount} units for {Deal(world, CommandKind.Buy, best[0])}");
            save = world.Save();
        }
        using (var world = new World(save))
        {
            GoTo(world, best[0].ToSystem, best[0].To);
            Console.WriteLine($"Sold them for {Deal(world, CommandKind.Sell, best[0])}");
            Console.WriteLine($"Credits: {ShipIn(world).Credits}");
            Console.WriteLine($"State hash: {world.StateHash:x16}");
            Console.WriteLine(world.Rpc("{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"clock\"}"));
        }
    }

    static Ship ShipIn(World world)
    {
        var ship = new Ship[1];
        world.View(new Query { Kind = ViewKind.Ship }, ship);
        return ship[0];
    }

    static void GoTo(World world, ulong system, ulong port)
    {
        if (ShipIn(world).System != system)
        {
            world.Order(new Command { Kind = CommandKind.Travel, Target = system });
            world.StepUntil(EventKind.TravelEnded, Patience);
        }
        world.Order(new Command { Kind = CommandKind.Dock, Target = port });
        world.StepUntil(EventKind.Docked, Patience);
    }

    static long Deal(World world, CommandKind kind, Trade trade) =>
        world.Order(new Command { Kind = kind, Item = trade.Good, Amount = trade.Amount });
}
