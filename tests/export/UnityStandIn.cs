// As much of UnityEngine as the export calls, so that it can be compiled and run without Unity.
// A query gives one hit for each collider, however many shapes that has, as a tile map's does.
// The margins of its box casts are a guess at Unity's, on the awkward side.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine {
  class SerializeField : Attribute {}
  class DisallowMultipleComponent : Attribute {}
  class DefaultExecutionOrder : Attribute {
    public DefaultExecutionOrder(int order) {}
  }
  class HeaderAttribute : Attribute {
    public HeaderAttribute(string text) {}
  }
  class TooltipAttribute : Attribute {
    public TooltipAttribute(string text) {}
  }
  [AttributeUsage(AttributeTargets.Class, AllowMultiple = true)]
  class RequireComponent : Attribute {
    public RequireComponent(Type first, Type second) {}
  }

  public struct Vector2 {
    public float x, y;
    public Vector2(float x, float y) {
      this.x = x;
      this.y = y;
    }
    public static Vector2 zero => new Vector2(0, 0);
    public static Vector2 up => new Vector2(0, 1);
    public static Vector2 down => new Vector2(0, -1);
    public static Vector2 left => new Vector2(-1, 0);
    public static Vector2 right => new Vector2(1, 0);
    public static Vector2 Scale(Vector2 a, Vector2 b) => new Vector2(a.x * b.x, a.y* b.y);
    public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
    public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
    public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
    public static Vector2 operator*(Vector2 a, float b) => new Vector2(a.x * b, a.y* b);
  }

  public static class Mathf {
    public static float Abs(float a) => Math.Abs(a);
    public static float Max(float a, float b) => Math.Max(a, b);
    public static float Min(float a, float b) => Math.Min(a, b);
    public static float Sqrt(float a) => (float)Math.Sqrt(a);
    public static float Sign(float a) => a >= 0 ? 1 : -1;
    public static float Clamp(float a, float least, float most) => Max(least, Math.Min(a, most));
  }

  public static class Time { public static float fixedDeltaTime = 0.02f, timeScale = 1; }

  public static class Debug {
    public static void LogWarning(string text) => Console.WriteLine("warning " + text);
  }

  public enum KeyCode { X, Z, LeftShift, JoystickButton1, JoystickButton2, JoystickButton5 }

  // Its buttons have the names that a scene gives them.
  public static class Input {
    public static string[] held = {}, before = {};
    static bool WentDown(string button) => held.Contains(button) && !before.Contains(button);
    static float Axis(string less,
                      string more) => held.Count(more.Equals) - held.Count(less.Equals);
    public static bool GetButton(string name) => held.Contains(name.ToLower());
    public static bool GetButtonDown(string name) => WentDown(name.ToLower());
    public static bool GetKey(KeyCode key) => (key == KeyCode.Z && held.Contains("grab")) ||
                                              (key == KeyCode.LeftShift && held.Contains("sprint"));
    public static bool GetKeyDown(KeyCode key) => key == KeyCode.X && WentDown("dash");
    public static float GetAxisRaw(string name) => name == "Horizontal" ? Axis("left", "right")
                                                                        : Axis("down", "up");
  }

  public class Transform {
    public Vector2 lossyScale = new Vector2(1, 1);
  }

  public class Component {
    public List<Component> siblings = new List<Component>();
    public Transform transform = new Transform();
    public T GetComponent<T>() => siblings.OfType<T>().FirstOrDefault();
    public bool TryGetComponent<T>(out T found) => (found = GetComponent<T>()) != null;
  }

  public class MonoBehaviour : Component {}
  public class PlatformEffector2D : Component {
    public bool useOneWay = true;
  }
  public enum RigidbodyType2D { Dynamic, Kinematic, Static }
  public enum RigidbodyInterpolation2D { None, Interpolate }

  public class Rigidbody2D : Component {
    public Vector2 position, velocity;
    public RigidbodyType2D bodyType;
    public RigidbodyInterpolation2D interpolation;
    public Vector2? target;  // reached in the next physics update
    public void MovePosition(Vector2 place) => target = place;
    public Vector2 GetPointVelocity(Vector2 point) => velocity;
  }

  public struct ColliderDistance2D {
    public bool isOverlapped;
    public Vector2 pointA, pointB;
  }

  public class Collider2D : Component {
    public List<Polygon> shapes = new List<Polygon>();
    public Vector2 Origin => attachedRigidbody?.position ?? Vector2.zero;
    public Rigidbody2D attachedRigidbody;
    public bool usedByEffector;
    public ColliderDistance2D Distance(Collider2D other) =>
        throw new InvalidOperationException("the body is inside a solid");
  }

  public class BoxCollider2D : Collider2D {
    public Vector2 size, offset;
  }

  public struct LayerMask {
    public static implicit operator LayerMask(int bits) => new LayerMask();
  }

  public struct ContactFilter2D {
    public bool useTriggers;
    public void SetLayerMask(LayerMask mask) {}
  }

  public struct RaycastHit2D {
    public Collider2D collider;
    public Vector2 normal, point;
    public float distance;
    public Rigidbody2D rigidbody => collider.attachedRigidbody;
    public static implicit operator bool(RaycastHit2D hit) => hit.collider != null;
  }

  // It is convex, and its corners run clockwise.
  public class Polygon {
    public readonly Vector2[] axes;
    public readonly float[] extents;  // how far it reaches along each axis

    public Polygon(Vector2[] corners) {
      var edges = corners.Select((corner, i) => corners[(i + 1) % corners.Length] - corner);
      axes = new[] { Vector2.up, Vector2.down, Vector2.left, Vector2.right }
                 .Concat(edges.Select(e => new Vector2(-e.y, e.x) *
                                           (1 / Mathf.Sqrt(Vector2.Dot(e, e)))))
                 .ToArray();
      extents = axes.Select(axis => corners.Max(corner => Vector2.Dot(corner, axis))).ToArray();
    }

    public bool IsNear(Vector2 point, float reach) =>
        point.x - reach <= extents[3] &&
        -point.x - reach <= extents[2] && point.y - reach <= extents[0] &&
        -point.y - reach <= extents[1];
  }

  public static class Physics2D {
    const float StopsShortBy = 0.005f, OverlapsWithin = 0.02f;
    public const int DefaultRaycastLayers = -5;
    public static float defaultContactOffset = 0.01f;
    public static List<Collider2D> colliders = new List<Collider2D>();

    public static int Raycast(Vector2 origin, Vector2 direction, ContactFilter2D filter,
                              RaycastHit2D[] results,
                              float distance) => BoxCast(origin, Vector2.zero, 0, direction, filter,
                                                         results, distance);

    public static int BoxCast(Vector2 origin, Vector2 size, float angle, Vector2 direction,
                              ContactFilter2D filter, RaycastHit2D[] results, float distance) {
      int count = 0;
      foreach (Collider2D other in colliders) {
        var first = new RaycastHit2D { distance = distance };
        Vector2 from = origin - other.Origin;
        foreach (Polygon shape in other.shapes) {
          if (shape.IsNear(from, distance + size.x + size.y) &&
              Meets(from, size, direction, shape, out RaycastHit2D hit) &&
              hit.distance <= first.distance) {
            first = hit;
            first.collider = other;
          }
        }
        if (first)
          results[count++] = first;
      }
      return count;
    }

    public static int OverlapBox(Vector2 point, Vector2 size, float angle, ContactFilter2D filter,
                                 Collider2D[] results) {
      var hits = new RaycastHit2D[results.Length];
      int count = BoxCast(point, size, angle, Vector2.zero, filter, hits, 0);
      for (int i = 0; i < count; i++) results[i] = hits[i].collider;
      return count;
    }

    // By separating axes. A cast that begins inside has a distance of 0. A ray has no margins.
    static bool Meets(Vector2 origin, Vector2 size, Vector2 direction, Polygon shape,
                      out RaycastHit2D hit) {
      hit = new RaycastHit2D { normal = direction * -1 };
      float margins = size.x == 0 ? 0 : 1, widest = float.MinValue, parts = float.MaxValue;
      for (int i = 0; i < shape.axes.Length; i++) {
        Vector2 axis = shape.axes[i];
        float gap = Vector2.Dot(origin, axis) - shape.extents[i] -
                    (Math.Abs(axis.x) * size.x + Math.Abs(axis.y) * size.y) / 2;
        widest = Math.Max(widest, gap);
        gap -= margins * StopsShortBy;
        float closing = -Vector2.Dot(direction, axis);
        if (gap > 0 && Math.Abs(closing) <= 1e-6)
          parts = -1;
        if (closing < -1e-6)
          parts = Math.Min(parts, gap / closing);
        if (closing > 1e-6 && gap / closing > hit.distance) {
          hit.distance = gap / closing;
          hit.normal = axis;
        }
      }
      if (widest >= margins * OverlapsWithin)
        return hit.distance <= parts;
      hit = new RaycastHit2D { normal = direction * -1 };
      return true;
    }
  }
}
