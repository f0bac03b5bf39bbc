using System;
using System.Collections.Generic;
using UnityEngine;

/// <summary>
/// The player's box, and what lies around it, in pixels with y up. It casts rays from the box's
/// edges. A box cast would stop a margin short. It also gives one hit for a whole tile map, so a
/// plank at the head would hide the plank under the feet.
/// </summary>
public sealed class HangtimeCaster
{
    public const double Scale = HangtimeTuning.PixelsPerUnit;
    const double Skin = 1;     // px inside the box, where a ray begins
    const double Spacing = 4;  // px between two rays, at most

    /// <summary>A collider that can move, placed for steps that fall between Unity's.</summary>
    public sealed class Platform
    {
        public Collider2D collider;
        public double x, y;    // px, where its Rigidbody2D is for the rays
        public double vx, vy;  // px that it goes in this step
        public bool hidden;    // the rays pass through it
    }

    public sealed class Hit
    {
        public double distance;  // px; below 0 if the box has sunk in
        public double lean;      // px that the surface comes nearer, for each px to the right or up
        public bool oneWay;
        public bool atFeet;      // of a sideways cast: only the bottom corner meets it
        public Platform platform;
    }

    public readonly List<Platform> platforms = new List<Platform>();
    public ContactFilter2D filter;
    public Collider2D own;
    public double x, y;  // the middle of the feet
    public double width, height;
    public bool platformsOnly;

    readonly RaycastHit2D[] hits = new RaycastHit2D[16];

    /// <summary>Edges this many px apart touch. Unity's floats get coarser far from 0.</summary>
    public double Touch => 0.002 + 1e-6 * Math.Max(Math.Abs(x), Math.Abs(y));

    public static bool IsOneWay(Collider2D other)
    {
        return other.usedByEffector && other.TryGetComponent(out PlatformEffector2D effector) &&
               effector.useOneWay;
    }

    public Hit Across(int way, double reach) => Edge(way, 0, reach, Skin, double.MaxValue);

    public Hit Above(double reach) => Edge(0, 1, reach, Skin, double.MaxValue);

    /// <summary>
    /// Planks count from planksFrom px below the feet. After a sideways move of `run` px, a ramp
    /// may be up to `rise` px above the feet.
    /// </summary>
    public Hit Below(double reach, double planksFrom = 0, double rise = Skin, double run = 0)
    {
        return Edge(0, -1, reach, rise, planksFrom, run);
    }

    /// <summary>One ray against the solids, from a point relative to the feet.</summary>
    public Hit Ray(double fromX, double fromY, int wayX, int wayY, double reach)
    {
        return Ray(x + fromX, y + fromY, wayX, wayY, reach + Touch, null);
    }

    // The nearest thing that the box would meet within reach, or null.
    Hit Edge(int wayX, int wayY, double reach, double inset, double planksFrom, double run = 0)
    {
        double span = (wayX == 0 ? width : height) - 2 * Touch;
        double startX = x + (wayX == 0 ? -span / 2 : wayX * (width / 2 - inset));
        double startY = y + (wayY == 0 ? Touch : (wayY > 0 ? height - inset : inset));
        Predicate<Hit> holds = plank =>
            plank.distance - inset + Math.Abs(run * plank.lean) >= planksFrom - Touch;
        // It looks further than it has to, to see the flanks of a tip that is within reach.
        Func<double, Hit> cast = along => Ray(
            startX + (wayX == 0 ? along : 0), startY + (wayX == 0 ? 0 : along), wayX, wayY,
            inset + reach + 2 * Spacing, planksFrom == double.MaxValue ? null : holds);

        int gaps = (int)Math.Ceiling(span / Spacing);
        Hit nearest = null;
        for (int i = 0; i <= gaps; i++)
        {
            double along = span * i / gaps;
            Hit hit = cast(along);
            if (hit == null) continue;
            hit.atFeet = i == 0;
            bool atCorner = hit.lean < 0 ? i == 0 : i == gaps;
            if (atCorner) hit.distance -= Math.Abs(hit.lean) * Touch;  // the ray is that far in
            else if (hit.lean != 0) hit = Tip(cast, hit, along, span / gaps);
            nearest = Nearer(nearest, hit);
        }
        if (nearest == null) return null;
        nearest.distance -= inset;
        return nearest.distance <= reach + Touch ? nearest : null;
    }

    // Follows a slope to the next ray, by halves. The box meets a tip squarely.
    static Hit Tip(Func<double, Hit> cast, Hit hit, double along, double gap)
    {
        int way = Math.Sign(hit.lean);
        for (int half = 0; half < 12; half++, gap /= 2)
        {
            Hit next = cast(along + way * gap);
            if (next == null || next.distance >= hit.distance || next.lean * way <= 0) continue;
            if (half == 0) return null;  // the slope goes on, and the next ray has it
            hit = next;
            along += way * gap;
        }
        hit.lean = 0;
        hit.atFeet = false;
        return hit;
    }

    // Of two that are level, a solid comes before a plank, and a fixed one before a platform.
    Hit Nearer(Hit a, Hit b)
    {
        if (a == null || b == null) return a ?? b;
        if (Math.Abs(a.distance - b.distance) > Touch) return a.distance < b.distance ? a : b;
        a.distance = Math.Min(a.distance, b.distance);
        a.lean = a.lean * b.lean > 0 ? a.lean : 0;
        a.oneWay &= b.oneWay;
        a.atFeet &= b.atFeet;
        if (b.platform == null) a.platform = null;
        return a;
    }

    Hit Ray(double fromX, double fromY, int wayX, int wayY, double length, Predicate<Hit> holds)
    {
        var way = new Vector2(wayX, wayY);
        Hit nearest = platformsOnly ? null : RayAt(null, fromX, fromY, way, length, holds);
        foreach (Platform platform in platforms)
        {
            if (platform.hidden) continue;
            Vector2 actual = platform.collider.attachedRigidbody.position;
            double startX = fromX + actual.x * Scale - platform.x;
            double startY = fromY + actual.y * Scale - platform.y;
            nearest = Nearer(nearest, RayAt(platform, startX, startY, way, length, holds));
        }
        return nearest;
    }

    // Casts at one platform, or with null at all else. A plank that doesn't hold hides the rest of
    // its tile map, so the ray begins again a little further on.
    Hit RayAt(Platform platform, double fromX, double fromY, Vector2 way, double length,
              Predicate<Hit> holds)
    {
        Hit nearest = null;
        for (double gone = 0; gone < length;)
        {
            var origin = new Vector2((float)((fromX + way.x * gone) / Scale),
                                     (float)((fromY + way.y * gone) / Scale));
            float rest = (float)((length - gone) / Scale);
            int count = Physics2D.Raycast(origin, way, filter, hits, rest);
            double again = length;
            for (int i = 0; i < count; i++)
            {
                if (hits[i].collider == own || PlatformOf(hits[i].collider) != platform) continue;
                Hit hit = Describe(hits[i], way, gone, platform);
                bool inside = hits[i].distance == 0;
                if (hit.oneWay && holds == null) continue;
                if (hit.oneWay && (inside || !holds(hit)))
                    again = Math.Min(again, hit.distance + Skin / 2);
                else if (!inside) nearest = Nearer(nearest, hit);
            }
            gone = again;
        }
        return nearest;
    }

    static Hit Describe(RaycastHit2D hit, Vector2 way, double gone, Platform platform)
    {
        double sideways = way.x == 0 ? hit.normal.x : hit.normal.y;
        return new Hit
        {
            distance = gone + hit.distance * Scale,
            lean = Math.Abs(sideways) < 1e-4 ? 0 : sideways / Vector2.Dot(way, hit.normal),
            oneWay = IsOneWay(hit.collider),
            platform = platform,
        };
    }

    public Platform PlatformOf(Collider2D other)
    {
        foreach (Platform platform in platforms)
        {
            if (platform.collider == other) return platform;
        }
        return null;
    }
}
