using System;
using Floor = HangtimeMotor.Floor;
using Hit = HangtimeCaster.Hit;
using Platform = HangtimeCaster.Platform;

/// <summary>
/// Hangtime's rules of collision: moves the box along x, then y, and tells the motor what it
/// touches. It counts in pixels and steps, with y up.
/// </summary>
public sealed class HangtimeCollision
{
    const double Steepest = 6;  // rise over run, above which a slope is always a wall
    const double Nowhere = double.PositiveInfinity;

    readonly HangtimeCaster box;
    readonly HangtimeMotor motor;
    HangtimeMotor.Contacts contacts;

    public Platform Ridden { get; private set; }
    public Platform Hopped { get; private set; }  // left by this jump, while the box is above it
    public Platform Wall { get; private set; }

    double Inset => 2 * box.Touch;  // px past an edge, where a ray looks for what is behind it

    public HangtimeCollision(HangtimeCaster box, HangtimeMotor motor)
    {
        this.box = box;
        this.motor = motor;
    }

    /// <summary>Moves by the motor's velocity, and returns the contacts.</summary>
    public HangtimeMotor.Contacts Move()
    {
        double dx = motor.Vx, dy = motor.Vy;
        if (Ridden != null && motor.Jumped)  // the platform has already made its share of the move
        {
            double share = Math.Min(motor.tuning.platformMomentum, 1);
            dx -= Ridden.vx * share;
            if (Ridden.vy > 0) dy = Math.Max(dy - Ridden.vy * share, 0);
        }
        Platform left = Ridden ?? Hopped;
        Ridden = Hopped = Wall = null;
        contacts = new HangtimeMotor.Contacts();
        double dashNudge = motor.Dashing && motor.Vy == 0 ? motor.tuning.dashNudge : 0;

        contacts.wall = dx != 0 && MoveAcross(dx, motor.Grounded && dy <= 0, dashNudge);
        if (dashNudge != 0 && !motor.Grounded) LiftOntoPlank(dashNudge);
        bool rising = dy > 0 && !IsOvertakenByRamp(dx, dy);
        contacts.ceiling = rising && MoveUp(dy, dx);
        if (!rising || contacts.ceiling)
            Land(Fall(Math.Max(-dy, 0), motor.Dropped || (motor.Climbing && dy < 0)));
        LookAround(left);
        return contacts;
    }

    /// <summary>Finds the contacts of a box that has just been put in its place.</summary>
    public HangtimeMotor.Contacts Settle()
    {
        Ridden = Hopped = Wall = null;
        contacts = new HangtimeMotor.Contacts();
        if (motor.Vy <= 0) Land(Fall(0));
        LookAround(null);
        return contacts;
    }

    /// <summary>Moves with no aids, as a platform's push does.</summary>
    public void Shove(double dx, double dy)
    {
        if (dx != 0) Walk(dx, false);
        if (dy > 0) Rise(dy);
        else if (dy < 0) Fall(-dy);
    }

    // --- Sweeps. Each stops flush with what is in the way.

    bool IsTooSteep(double slope)
    {
        double most = motor.tuning.maxSlope == 0 ? Steepest : motor.tuning.maxSlope;
        return Math.Abs(slope) > most + 1e-4;
    }

    // Of a sideways hit.
    bool IsRamp(Hit hit) => hit.atFeet && hit.lean < 0 && !IsTooSteep(1 / hit.lean);

    // Goes a pixel at a time, up any ramp and, from a floor, down. Returns the wall that it met.
    Hit Walk(double dx, bool onFloor)
    {
        int way = Math.Sign(dx);
        for (double rest = Math.Abs(dx); rest > 0; rest -= 1)
        {
            double run = Math.Min(rest, 1);
            Hit hit = box.Across(way, run);
            if (hit != null && IsRamp(hit)) hit = WallOnRamp(way, run, hit);
            Hit ceiling = Stride(way * (hit == null ? run : hit.distance), onFloor);
            if (hit != null || ceiling != null) return hit ?? ceiling;
        }
        return null;
    }

    // The ramp hides a wall behind it, so this looks from the height that the run would reach.
    Hit WallOnRamp(int way, double run, Hit ramp)
    {
        double y = box.y;
        Rise((run - ramp.distance) / -ramp.lean + 4 * box.Touch);
        Hit wall = box.Across(way, run);
        box.y = y;
        return wall == null || IsRamp(wall) ? null : wall;
    }

    // A short move with no wall in it. Returns a ceiling that leaves no room to go up a ramp.
    Hit Stride(double dx, bool onFloor)
    {
        double run = Math.Abs(dx), most = Math.Min(run * Steepest + 1, box.height);
        Hit before = onFloor ? box.Below(0) : null;
        if (before != null && IsTooSteep(before.lean)) before = null;
        box.x += dx;
        Hit ground = box.Below(before == null ? 0 : most, 0, most, run);
        if (ground == null || (ground.distance > box.Touch && !LeadsDown(before, ground, run)))
        {
            if (before == null || before.lean * dx >= 0 || run < 4 * box.Touch) return null;
            box.x -= dx;  // a ramp ends in the air, and halving finds where
            return Stride(dx / 2, true) ?? Stride(dx / 2, true);
        }
        Hit ceiling = ground.distance < -box.Touch ? box.Above(-ground.distance) : null;
        double lift = ceiling == null ? -ground.distance : ceiling.distance;
        double excess = -ground.distance - lift;
        if (excess > 0) box.x -= Math.Sign(dx) * Math.Min(run, excess / Math.Abs(ground.lean));
        box.y += lift;
        return ceiling;
    }

    bool LeadsDown(Hit before, Hit after, double run)
    {
        double slope = Math.Max(Math.Abs(before.lean), Math.Abs(after.lean));
        return !IsTooSteep(slope) && after.distance <= run * slope + 2 * box.Touch;
    }

    Hit Rise(double distance)
    {
        Hit hit = box.Above(distance);
        box.y += hit == null ? distance : hit.distance;
        return hit;
    }

    Hit Fall(double distance, bool dropping = false)
    {
        Hit hit = box.Below(distance, dropping ? 3 * box.Touch : 0);
        box.y -= hit == null ? distance : hit.distance;
        return hit;
    }

    // --- Near misses

    bool MoveAcross(double dx, bool onFloor, double dashNudge)
    {
        int way = Math.Sign(dx);
        double end = box.x + dx;
        Hit wall = Walk(dx, onFloor);
        if (wall == null) return false;
        double rest = (end - box.x) * way;
        bool goesOn = (rest > box.Touch && ShiftPastWall(way, StepUp(), 0)) ||
                      ShiftPastWall(way, dashNudge, dashNudge);
        if (!goesOn && !onFloor && wall.lean > 0)  // it slides down along a sloping ceiling
        {
            Fall(rest / wall.lean + 4 * box.Touch);
            goesOn = true;
        }
        return !goesOn || Walk(end - box.x, onFloor) != null;
    }

    // A platform moves before the box does, so one that rises gets ahead of a climb onto it.
    double StepUp()
    {
        if (!motor.Clinging) return motor.tuning.stepUp;
        return motor.Cling == HangtimeMotor.Hold.StepOn ? 2 * Math.Max(motor.FloorVy, 0) : 0;
    }

    // Px above the feet of the top of the wall that the box is flush with, or else Nowhere.
    double WallTop(int way, double lowest, double highest)
    {
        double from = highest + Inset;
        Hit top = box.Ray(way * (box.width / 2 + Inset), from, 0, -1, from - lowest);
        return top == null ? Nowhere : from - top.distance - way * top.lean * Inset;
    }

    bool ShiftPastWall(int way, double mostUp, double mostDown)
    {
        if (mostUp == 0) return false;
        double y = box.y, up = WallTop(way, 0, mostUp), from = mostDown + Inset;
        Hit bottom = mostDown == 0 ? null : box.Ray(way * (box.width / 2 + Inset),
                                                    box.height - from, 0, 1, from);
        if (bottom != null && from - bottom.distance < up) Fall(from - bottom.distance);
        else if (up != Nowhere) Rise(up);
        else return false;
        Hit wall = box.Across(way, 0);
        if (wall == null || IsRamp(wall)) return true;
        box.y = y;
        return false;
    }

    void LiftOntoPlank(double most)
    {
        double y = box.y;
        Rise(most);
        if (Fall(box.y - y) == null) box.y = y;
    }

    bool IsOvertakenByRamp(double dx, double dy)
    {
        Hit ground = motor.tuning.landOnSlopes && !motor.Grounded ? box.Below(0) : null;
        return ground != null && dx * ground.lean > dy && !IsTooSteep(ground.lean);
    }

    bool MoveUp(double dy, double dx)
    {
        double end = box.y + dy;
        Hit ceiling = Rise(dy);
        if (ceiling == null) return false;
        if (ceiling.lean != 0 || motor.Clinging || !ShiftPastCorner(dx)) return true;
        return end - box.y > box.Touch && Rise(end - box.y) != null;
    }

    // Corner correction. The shorter way comes first, and none is against the run.
    bool ShiftPastCorner(double dx)
    {
        double x = box.x, y = box.y;
        double ahead = CornerShift(motor.Facing), back = CornerShift(-motor.Facing);
        int way = back < ahead - box.Touch ? -motor.Facing : motor.Facing;
        for (int tries = 0; tries < 2; tries++, way = -way)
        {
            double shift = way == motor.Facing ? ahead : back;
            if (shift == Nowhere || way * dx < 0) continue;
            Walk(way * shift, false);
            if (box.Above(0) == null) return true;
            box.x = x;
            box.y = y;
        }
        return false;
    }

    double CornerShift(int way)
    {
        double from = motor.tuning.cornerCorrection + Inset;
        Hit side = motor.tuning.cornerCorrection == 0 ? null :
            box.Ray(way * (from - box.width / 2), box.height + Inset, -way, 0, from);
        return side == null ? Nowhere : from - side.distance + Math.Abs(side.lean) * Inset;
    }

    // --- Contacts

    void Land(Hit ground)
    {
        if (ground == null) return;
        // A box that can slide no further stands, or it would be trapped.
        if (motor.tuning.maxSlope != 0 && IsTooSteep(ground.lean))
        {
            double room = 1 + motor.tuning.grav * motor.tuning.fallGravScale;
            contacts.steep = box.Across(-Math.Sign(ground.lean), room) == null;
            if (!contacts.steep) ground.lean = 0;
        }
        contacts.slope = ground.lean;
        Ridden = ground.platform;
        if (!contacts.steep) contacts.floor = ground.oneWay ? Floor.OneWay : Floor.Solid;
    }

    void LookAround(Platform left)
    {
        bool inAir = contacts.floor == Floor.None;
        if (inAir || motor.tuning.wallClimbSpeed != 0) FindWall();
        if (!inAir) return;
        if (motor.tuning.ledgeGrab && contacts.wallSide != 0) FindLedge();
        double reach = Math.Min(motor.tuning.floorJumpReach, -motor.Vy * motor.tuning.bufferFrames);
        contacts.floorNear = reach > 0 && !contacts.steep && box.Below(reach) != null;
        if (left == null || motor.Carry == 0 || contacts.wall) return;
        const double highestHop = 1000;  // px
        contacts.overPlatform = box.Below(highestHop)?.platform == left;
        if (contacts.overPlatform) Hopped = left;
    }

    // The side that the box faces comes last, and wins a tie. A slope is no wall.
    void FindWall()
    {
        double reach = motor.tuning.wallJumpReach, x = box.x, y = box.y;
        for (int side = -1; side <= 1; side += 2)
        {
            int way = side * motor.Facing;
            if (box.Across(way, reach) == null) continue;
            Hit hit = Walk(way * (reach + box.Touch), false);
            if (hit != null) hit = box.Across(way, 0);  // a ceiling can end a walk too
            double gap = Math.Abs(box.x - x);
            box.x = x;
            box.y = y;
            if (hit == null || Math.Abs(hit.lean) > 1 / Steepest) continue;
            reach = gap;
            contacts.wallSide = way;
            contacts.wallGap = gap > box.Touch ? gap : 0;
            Wall = hit.platform;
        }
    }

    // It looks as far up as the box has just fallen, so that no speed falls past a ledge.
    void FindLedge()
    {
        double x = box.x, y = box.y, reach = motor.tuning.ledgeReach;
        double above = Math.Max(reach, (Wall == null ? 0 : Wall.vy) - motor.Vy);
        box.x += contacts.wallSide * contacts.wallGap;
        double top = WallTop(contacts.wallSide, box.height - reach, box.height + above);
        if (top != Nowhere)
        {
            bool hangs = box.Below(box.height * 1.5 - top) == null;
            bool stands = Rise(top - 2 * box.Touch) == null;
            box.y = y + top;
            Hit beyond = box.Across(contacts.wallSide, motor.tuning.wallJumpReach);
            contacts.ledge = hangs && stands && (beyond == null || IsRamp(beyond));
            contacts.ledgeOffset = contacts.ledge ? top - box.height : 0;
        }
        box.x = x;
        box.y = y;
    }
}
