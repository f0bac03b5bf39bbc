// Plays a scene on the exported components. Scenes and results are in pixels, with y down.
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

  static void AddShape(string[] words) {
    var corners = Enumerable.Range(0, words.Length / 2).Select(i => PointAt(words, 1 + 2 * i));
    Physics2D.colliders.Add(new Collider2D { corners = corners.ToArray() });
  }

  static void MakePlank(Collider2D shape) {
    shape.usedByEffector = true;
    shape.siblings.Add(new PlatformEffector2D());
  }

  static void MovePlatforms() {
    foreach (Collider2D platform in Physics2D.colliders.Where(shape => shape.attachedRigidbody !=
                                                                       null)) {
      Vector2 moved = platform.attachedRigidbody.velocity * Time.fixedDeltaTime;
      platform.corners = platform.corners.Select(corner => corner + moved).ToArray();
    }
  }

  static void Main(string[] arguments) {
    CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
    var rigidbody = new Rigidbody2D();
    var input = new HangtimeInput();
    var body = new HangtimeBody { siblings = { rigidbody, input, new BoxCollider2D(),
                                               new HangtimeTuning() } };
    Send(body, "Awake");
    foreach (string[] words in File.ReadLines(arguments[0]).Select(line => line.Split(' '))) {
      if (words[0] == "body")
        rigidbody.position = PointAt(words, 1);
      if (words[0] == "shape")
        AddShape(words);
      if (words[0] == "plank")
        MakePlank(Physics2D.colliders.Last());
      if (words[0] == "plank" || words[0] == "mover")
        Physics2D.colliders.Last().attachedRigidbody =
            new Rigidbody2D { velocity = PointAt(words, 1) * 60 };
      if (words[0] != "step")
        continue;
      if (words.Contains("tap"))
        Frame(input, "jump");
      // A released body has no such method.
      if (words.Contains("stomp"))
        typeof(HangtimeBody).GetMethod("Stomp").Invoke(body, null);
      Frame(input, words);
      Send(body, "FixedUpdate");
      MovePlatforms();
      Vector2 at = rigidbody.position * Scale;
      int grounded = body.Motor.Grounded ? 1 : 0;
      Console.WriteLine($"at {at.x} {-at.y} {grounded} {Math.Round(1 / Time.fixedDeltaTime)}");
    }
  }
}
