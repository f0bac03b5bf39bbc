using System;
using UnityEngine;
using Platform = HangtimeCaster.Platform;

/// <summary>Lets moving platforms carry, push and crush the box. In pixels, with y up.</summary>
public sealed class HangtimeRiding
{
    const double Scale = HangtimeCaster.Scale;
    const double Lookout = 48;  // px around the box, in which platforms are followed

    readonly Collider2D[] near = new Collider2D[32];
    readonly HangtimeCaster box;
    readonly HangtimeMotor motor;
    readonly HangtimeCollision collision;

    public HangtimeRiding(HangtimeCaster box, HangtimeMotor motor, HangtimeCollision collision)
    {
        this.box = box;
        this.motor = motor;
        this.collision = collision;
    }

    /// <summary>Finds each platform's move in the step that begins `seconds` from now.</summary>
    public void Track(double seconds)
    {
        var centre = new Vector2((float)(box.x / Scale), (float)((box.y + box.height / 2) / Scale));
        var size = new Vector2((float)((box.width + 2 * Lookout) / Scale),
                               (float)((box.height + 2 * Lookout) / Scale));
        int count = Physics2D.OverlapBox(centre, size, 0, box.filter, near);
        box.platforms.RemoveAll(platform => !CanMove(platform.collider) ||
            (platform != collision.Hopped && Array.IndexOf(near, platform.collider, 0, count) < 0));
        for (int i = 0; i < count; i++)
        {
            if (!CanMove(near[i]) || box.PlatformOf(near[i]) != null) continue;
            var found = new Platform { collider = near[i] };
            Aim(found, seconds);
            found.x = found.vx;
            found.y = found.vy;
            box.platforms.Add(found);
        }
        foreach (Platform platform in box.platforms) Aim(platform, seconds + 1.0 / 60);
    }

    /// <summary>Moves the platforms on by a step. Returns false if they crush the box.</summary>
    public bool Ride()
    {
        double x = box.x, y = box.y;
        if (box.platforms.Count == 0 || TryRide(0, 0)) return true;
        double crushedX = box.x, crushedY = box.y;
        for (int tries = 0; tries < 64 && motor.tuning.crushNudge != 0; tries++)
        {
            Advance(-1);
            box.x = x;
            box.y = y;
            // In sixteenths: ahead, back, up and down.
            double shift = motor.tuning.crushNudge * (tries / 4 + 1) / 16;
            if (tries % 2 == 1) shift = -shift;
            if (tries % 4 < 2 ? TryRide(shift * motor.Facing, 0) : TryRide(0, shift)) return true;
        }
        box.x = crushedX;
        box.y = crushedY;
        return false;
    }

    bool CanMove(Collider2D other)
    {
        return other != null && other != box.own && other.attachedRigidbody != null &&
               other.attachedRigidbody.bodyType != RigidbodyType2D.Static;
    }

    // Sets the move that takes a platform to where it will be in `seconds`.
    static void Aim(Platform platform, double seconds)
    {
        Rigidbody2D body = platform.collider.attachedRigidbody;
        Vector2 velocity = body.GetPointVelocity(body.position);
        platform.vx = (body.position.x + velocity.x * seconds) * Scale - platform.x;
        platform.vy = (body.position.y + velocity.y * seconds) * Scale - platform.y;
    }

    void Advance(int steps)
    {
        foreach (Platform platform in box.platforms)
        {
            platform.x += steps * platform.vx;
            platform.y += steps * platform.vy;
        }
    }

    void Show(Predicate<Platform> shown)
    {
        foreach (Platform platform in box.platforms) platform.hidden = !shown(platform);
    }

    bool TryRide(double nudgeX, double nudgeY)
    {
        collision.Shove(nudgeX, nudgeY);
        double x = box.x, y = box.y;
        Platform ridden = collision.Ridden;
        Show(platform => platform != ridden);
        if (ridden != null && nudgeY == 0) collision.Shove(ridden.vx, ridden.vy);
        Advance(1);
        // The second round finds a platform that another has pushed the box into.
        bool crushed = false;
        for (int round = 0; round < 2; round++)
        {
            foreach (Platform platform in box.platforms)
            {
                bool pushed = Push(platform, x, y);
                crushed |= pushed && round == 1 && !HangtimeCaster.IsOneWay(platform.collider);
            }
        }
        Show(platform => true);
        return !crushed;
    }

    // Keeps the box on its own side of a platform, and says whether that took a push. It makes the
    // box's move from (x, y) again, as the platform saw it.
    bool Push(Platform platform, double x, double y)
    {
        if (platform.collider.attachedRigidbody.bodyType != RigidbodyType2D.Kinematic) return false;
        double endX = box.x, endY = box.y;
        box.x = x + platform.vx;
        box.y = y + platform.vy;
        Show(other => other == platform);
        box.platformsOnly = true;
        collision.Shove(endX - box.x, endY - box.y);
        box.platformsOnly = false;
        double dx = box.x - endX, dy = box.y - endY;
        box.x = endX;
        box.y = endY;
        if (Math.Abs(dx) + Math.Abs(dy) <= 2 * box.Touch) return false;
        Show(other => false);
        collision.Shove(dx, dy);
        return true;
    }
}
