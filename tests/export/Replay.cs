// Plays recorded runs on the exported motor. Each case's tuning is in a namespace of its own.
using System;
using System.IO;

static class Replay {
  static BinaryReader given;

  static double Number() => given.ReadDouble();
  static bool Flag() => Number() != 0;

  // The records have y down.
  static HangtimeMotor.Contacts ReadContacts() => new HangtimeMotor.Contacts {
    floor = (HangtimeMotor.Floor)Number(),
    wall = Flag(),
    ceiling = Flag(),
    wallSide = (int)Number(),
    ice = Flag(),
    ladder = Flag(),
    ladderBelow = Flag(),
    ledge = Flag(),
    steep = Flag(),
    floorNear = Flag(),
    overPlatform = Flag(),
    ladderOffset = Number(),
    floorVx = Number(),
    floorVy = -Number(),
    wallGap = Number(),
    wallVx = Number(),
    wallVy = -Number(),
    ledgeOffset = -Number(),
    slope = -Number()
  };

  static void Write(BinaryWriter results, params object[] values) {
    foreach (object value in values) results.Write(Convert.ToDouble(value));
  }

  static void Play(HangtimeMotor.Tuning tuning, BinaryWriter results) {
    var m = new HangtimeMotor { tuning = tuning };
    while (given.BaseStream.Position < given.BaseStream.Length) {
      m.controls = new HangtimeMotor.Controls { dir = Number(),      up = Flag(),
                                                down = Flag(),       jump = Flag(),
                                                sprint = Flag(),     grab = Flag(),
                                                upPressed = Flag(),  jumpPressed = Flag(),
                                                dashPressed = Flag() };
      m.contacts = ReadContacts();
      m.Drive();
      Write(results, m.Vx, -m.Vy, m.Jumped, m.Dashed, m.Dropped, m.Facing, m.Climbing, m.Sliding);
      Write(results, m.Sprinting, m.Gliding, m.Slipping, m.Cling, m.Stamina, m.Carry);
      m.contacts = ReadContacts();
      m.Stop();
      if (Flag())
        m.Stomp();
      double ending = Number(), vx = Number(), vy = -Number(), locked = Number();
      if (ending == 1)
        m.Launch(vx, vy, (int)locked);
      if (ending == 2)
        m = new HangtimeMotor { tuning = tuning };
      Write(results, m.Vx, -m.Vy);
    }
  }

  static void Main(string[] names) {
    for (int i = 0; i < names.Length; i++) {
      Type type = Type.GetType($"Case{i}.HangtimeTuning");
      object tuning = type.GetMethod("PerStep").Invoke(Activator.CreateInstance(type), null);
      given = new BinaryReader(new MemoryStream(File.ReadAllBytes(names[i] + ".in")));
      using (var results = new BinaryWriter(File.Create(names[i] + ".out"))) {
        Play((HangtimeMotor.Tuning)tuning, results);
      }
    }
  }
}
