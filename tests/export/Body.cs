// Plays scenes on the exported components. Scenes and results are in pixels, with y down.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine;

static class Body {
  const float Scale = (float)HangtimeTuning.PixelsPerUnit;

  static void Send(Component target, string message) {
    const BindingFlags flags = BindingFlags.Instance | BindingFlags.NonPublic;
    target.GetType().GetMethod(message, flags).Invoke(target, null);
  }

  static Vector2 PointAt(string[] words, int at) => new Vector2(float.Parse(words[at]),
                                                                -float.Parse(words[at + 1])) *
                                                    (1 / Scale);

  static void Frame(HangtimeInput input, params string[] held) {
    Input.before = Input.held;
    Input.held = held;
    Send(input, "Update");
  }

  static Polygon PolygonOf(string[] words) => new Polygon(
      Enumerable.Range(0, words.Length / 2).Select(i => PointAt(words, 1 + 2 * i)).ToArray());

  static Collider2D MakePlank(Collider2D shape) {
    shape.usedByEffector = true;
    shape.siblings.Add(new PlatformEffector2D());
    return shape;
  }

  static void Simulate(Rigidbody2D player) {
    foreach (Rigidbody2D platform in Physics2D.colliders.Select(shape => shape.attachedRigidbody)) {
      if (platform != null)
        platform.position += platform.velocity * Time.fixedDeltaTime;
    }
    player.position = player.target ?? player.position;
    player.target = null;
  }

  static string Text(Vector2 point) => $"{point.x * Scale} {-point.y * Scale}";

  // A released body has no events.
  static void Listen(HangtimeBody body) {
    Action<string, Delegate> on = (name, call) =>
        typeof(HangtimeBody).GetEvent(name)?.AddEventHandler(body, call);
    foreach (string name in new[] { "Jumped", "Dashed", "Dropped", "Crushed" })
      on(name, new Action(() => Console.WriteLine("event " + name.ToLower())));
    on("Landed", new Action<float>(speed => Console.WriteLine("event landed")));
    Func<string, object> read = name => typeof(HangtimeBody).GetProperty(name).GetValue(body);
    on("Stepped", new Action(() => Console.WriteLine(
                                 $"stepped {Text((Vector2)read("Feet"))} {read("State")}")));
  }

  static void Set(HangtimeTuning tuning, string key, string value) {
    FieldInfo field =
        typeof(HangtimeTuning).GetField(key, BindingFlags.Instance | BindingFlags.NonPublic);
    field.SetValue(tuning, Convert.ChangeType(value, field.FieldType));
  }

  static void Build(string[] words, HangtimeBody body) {
    var all = Physics2D.colliders;
    if (words[0] == "body" || words[0] == "teleport")
      body.GetComponent<Rigidbody2D>().position = PointAt(words, 1);
    if (words[0] == "set")
      Set(body.GetComponent<HangtimeTuning>(), words[1], words[2]);
    if (words[0] == "rate")
      Time.fixedDeltaTime = 1 / float.Parse(words[1]);
    if (words[0] == "time_scale")
      Time.timeScale = float.Parse(words[1]);
    if (words[0] == "tile")
      all[0].shapes.Add(PolygonOf(words));
    if (words[0] == "plank_tile")
      all[1].shapes.Add(PolygonOf(words));
    if (words[0] == "shape")
      all.Add(new Collider2D { shapes = { PolygonOf(words) } });
    if (words[0] == "plank")
      MakePlank(all.Last());
    if (words[0] == "plank" || words[0] == "mover")
      all.Last().attachedRigidbody = new Rigidbody2D { bodyType = RigidbodyType2D.Kinematic };
    if (words[0] == "plank" || words[0] == "mover" || words[0] == "velocity")
      all.Last().attachedRigidbody.velocity = PointAt(words, 1) * 60;
  }

  // Each "step" is a frame, which lasts one fixed timestep of real time.
  static void Play(string scene) {
    Physics2D.colliders = new[] { new Collider2D(), MakePlank(new Collider2D()) }.ToList();
    Time.fixedDeltaTime = 1f / 60;
    Time.timeScale = 1;
    Input.held = new string[0];
    var rigidbody = new Rigidbody2D();
    var input = new HangtimeInput();
    var body = new HangtimeBody { siblings = { rigidbody, input, new BoxCollider2D(),
                                               new HangtimeTuning() } };
    Listen(body);
    bool awake = false;
    float due = 0;
    foreach (string[] words in File.ReadLines(scene).Select(line => line.Split(' '))) {
      Build(words, body);
      if (words[0] != "step")
        continue;
      if (!awake)
        Send(body, "Awake");
      awake = true;
      if (words.Contains("tap"))
        Frame(input, "jump");
      // A released body has no such method.
      if (words.Contains("stomp"))
        typeof(HangtimeBody).GetMethod("Stomp").Invoke(body, null);
      Frame(input, words);
      for (due += Time.timeScale; due >= 1; due--) {
        Send(body, "FixedUpdate");
        Simulate(rigidbody);
      }
      int grounded = body.Motor.Grounded ? 1 : 0;
      Console.WriteLine(
          $"at {Text(rigidbody.position)} {grounded} {Math.Round(1 / Time.fixedDeltaTime)}");
    }
  }

  static void Main(string[] scenes) {
    CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
    foreach (string scene in scenes) {
      Console.WriteLine("scene");
      Play(scene);
    }
  }
}
