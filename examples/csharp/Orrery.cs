// The part of the C API that Program.cs uses. Each struct mirrors its namesake in include/orrery.
// A struct may stop short of the C one: the library reads missing fields as zero, and cuts rows to fit.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Orrery
{
    public enum CommandKind : uint { Dock = 24, Travel = 28, Buy = 60, Sell = 61 }

    public enum ViewKind : uint { Ship = 20, Trades = 62 }

    public enum EventKind : uint { Docked = 13, TravelEnded = 24 }

    public struct Command
    {
        public uint Size;
        public CommandKind Kind;
        public ulong Ship, Target, Destination;
        public uint Item, Option;
        public long Amount;
    }

    public struct Query
    {
        public uint Size;
        public ViewKind Kind;
        public ulong Target, Origin;
    }

    public struct Ship
    {
        public ulong Id, System;
        public double X, Y, Vx, Vy, PreviousX, PreviousY, Heading, Throttle;
        public long Credits;
    }

    public struct Trade
    {
        public ulong From, FromSystem, To, ToSystem;
        public uint Good, Discovered;
        public long Amount, Cost, Proceeds;
    }

    public class RefusedException : Exception
    {
        public RefusedException(int status, string message) : base(message) { Status = status; }

        public int Status { get; }
    }

    static unsafe class Native
    {
        const string Library = "orrery"; // liborrery.so, liborrery.dylib or orrery.dll
        const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

        public struct Error
        {
            public int Status;
            public fixed byte Message[508];
        }

        public struct RulesDesc
        {
            public uint Size, Flags, OverlayCount, OverlayStride;
            public IntPtr Overlays;
            public byte* Preset;
        }

        public struct WorldDesc
        {
            public uint Size, Flags, Players, Threads, Generator, Reserved;
            public byte* Seed, HistorySeed;
            public IntPtr Rules;
        }

        public struct Rows
        {
            public ulong Stride, Capacity, Count, Total;
            public IntPtr Data;
        }

        public struct Stop
        {
            public uint Size, Player;
            public fixed byte Until[256];
            public ulong Ticks;
            public uint Reason, Event;
        }

        public struct Result
        {
            public uint Size, Reserved;
            public ulong Id;
            public long Total, Amount, Missing;
        }

        [DllImport(Library)]
        public static extern int orr_rules_create(RulesDesc* desc, out IntPtr rules, Error* error);

        [DllImport(Library)]
        public static extern void orr_rules_free(IntPtr rules);

        [DllImport(Library)]
        public static extern int orr_world_create(WorldDesc* desc, out IntPtr world, Error* error);

        [DllImport(Library)]
        public static extern void orr_world_free(IntPtr world);

        [DllImport(Library)]
        public static extern int orr_world_step(IntPtr world, ulong ticks, Stop* stop, Error* error);

        [DllImport(Library)]
        public static extern ulong orr_world_state_hash(IntPtr world);

        [DllImport(Library)]
        public static extern int orr_world_command(
            IntPtr world, uint player, Command* command, Result* result, Error* error);

        [DllImport(Library)]
        public static extern int orr_world_view(
            IntPtr world, uint player, Query* query, Rows* rows, Error* error);

        [DllImport(Library)]
        public static extern int orr_world_rpc(
            IntPtr world, uint caller, [MarshalAs(Utf8)] string request, ulong length,
            [Out] byte[] buffer, ulong capacity, out ulong needed, Error* error);

        [DllImport(Library)]
        public static extern int orr_world_save(
            IntPtr world, [Out] byte[] buffer, ulong capacity, out ulong needed, Error* error);

        [DllImport(Library)]
        public static extern int orr_world_load(
            byte[] blob, ulong length, WorldDesc* desc, out IntPtr world, Error* error);

        public static byte[] Text(string text) => Encoding.UTF8.GetBytes(text + "\0");

        public static void Check(int status, Error* error)
        {
            if (status != 0)
                throw new RefusedException(status, Marshal.PtrToStringUTF8((IntPtr)error->Message));
        }
    }
}
