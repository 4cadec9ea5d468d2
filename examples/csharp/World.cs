using System;
using System.Runtime.InteropServices;
using System.Text;
using static Orrery.Native;

namespace Orrery
{
    /// <summary>A world, as its first player sees it. A refusal is a RefusedException.</summary>
    public sealed unsafe class World : IDisposable
    {
        const uint Player = 1;
        IntPtr handle;

        public World(string seed, string preset)
        {
            Error error;
            IntPtr rules;
            fixed (byte* seedText = Text(seed), presetText = Text(preset))
            {
                var rulesDesc = new RulesDesc { Size = (uint)sizeof(RulesDesc), Preset = presetText };
                Check(orr_rules_create(&rulesDesc, out rules, &error), &error);
                var desc = new WorldDesc { Size = (uint)sizeof(WorldDesc), Seed = seedText, Rules = rules };
                int status = orr_world_create(&desc, out handle, &error);
                orr_rules_free(rules); // the world holds on to them
                Check(status, &error);
            }
        }

        public World(byte[] save)
        {
            Error error;
            Check(orr_world_load(save, (ulong)save.Length, null, out handle, &error), &error);
        }

        public ulong StateHash => orr_world_state_hash(handle);

        public void Dispose()
        {
            orr_world_free(handle);
            handle = IntPtr.Zero;
        }

        /// <summary>Gives a command, and returns what it cost or paid.</summary>
        public long Order(Command command)
        {
            Error error;
            var result = new Result { Size = (uint)sizeof(Result) };
            command.Size = (uint)sizeof(Command);
            Check(orr_world_command(handle, Player, &command, &result, &error), &error);
            return result.Total;
        }

        public void StepUntil(EventKind kind, ulong mostTicks)
        {
            Error error;
            var stop = new Stop { Size = (uint)sizeof(Stop), Player = Player };
            stop.Until[(int)kind] = 1;
            Check(orr_world_step(handle, mostTicks, &stop, &error), &error);
        }

        /// <summary>Has the library fill the array in place, and returns the rows written.</summary>
        public int View<Row>(Query query, Row[] array) where Row : struct
        {
            Error error;
            var pinned = GCHandle.Alloc(array, GCHandleType.Pinned);
            var rows = new Rows
            {
                Stride = (ulong)Marshal.SizeOf<Row>(),
                Capacity = (ulong)array.Length,
                Data = pinned.AddrOfPinnedObject(),
            };
            query.Size = (uint)sizeof(Query);
            int status = orr_world_view(handle, Player, &query, &rows, &error);
            pinned.Free();
            Check(status, &error);
            return (int)rows.Count;
        }

        /// <summary>Answers a JSON-RPC request, which reaches every method without a struct.</summary>
        public string Rpc(string request)
        {
            Error error;
            ulong size;
            Check(orr_world_rpc(handle, Player, request, 0, null, 0, out size, &error), &error);
            var answer = new byte[size];
            // With no request, it fetches the last answer and runs nothing twice.
            Check(orr_world_rpc(handle, Player, null, 0, answer, size, out size, &error), &error);
            return Encoding.UTF8.GetString(answer, 0, answer.Length - 1);
        }

        public byte[] Save()
        {
            Error error;
            ulong size;
            Check(orr_world_save(handle, null, 0, out size, &error), &error);
            var blob = new byte[size];
            Check(orr_world_save(handle, blob, size, out size, &error), &error);
            return blob;
        }
    }
}
