using System;

/// <summary>
/// Hangtime's motor. Input and contacts go in, and a velocity comes out. It counts in pixels and
/// steps, 60 to the second, with y up, and calls nothing of Unity. On each step: fill in
/// controls, call Drive, move by (Vx, Vy), fill in contacts, and call Stop.
/// </summary>
public sealed class HangtimeMotor
{
    public enum Floor { None, OneWay, Solid }

    /// <summary>PullUp rises beside a ledge, and StepOn then moves over its top.</summary>
    public enum Hold { None, Wall, Ledge, PullUp, StepOn }

    /// <summary>In pixels and steps. HangtimeTuning describes each value.</summary>
    public struct Tuning
    {
        public double maxSpeed, accel, friction, turnScale, overspeedScale, iceGrip;
        public double airSpeedScale, airAccelScale, airTurnScale, airFrictionScale;
        public double jumpSpeed, jumpCut, jumpCutSpeed, jumpBoost, runJumpSpeed, airJumpScale;
        public double grav, releaseGravScale, fallGravScale, runJumpGravScale, maxRise, maxFall;
        public double apexSpeed, apexGravScale, fastFallSpeed, fastFallGravScale;
        public double wallSlideSpeed, wallJumpSpeed, wallJumpPush;
        public double dashSpeed, dashEndSpeed, climbSpeed, platformMomentum;
        public int coyoteFrames, bufferFrames, jumpHoldFrames, airJumps;
        public int wallGraceFrames, wallLockFrames, dashFrames, dashCooldownFrames;
        public bool instantRun, ceilingEndsHold, dashEightWay, dashRefillOnLanding;
        public double sprintSpeed, sprintAccel, glideFallSpeed, stompSpeed, stompHeldSpeed;
        public double uphillSpeedScale, downhillSpeedScale, slopePull, crestLaunchSpeed;
        public double wallClimbSpeed, ledgeRiseSpeed, ledgeClimbSpeed, wallJumpReach, bodyWidth;
        public int wallStickFrames, wallStaminaFrames;
        public bool wallSlideAuto, steadyWallSlide, wallNeedsApproach, oneWallClimb;
        public bool wallRefillsAirJumps, wallRefillsDash;

        // For whatever moves the body.
        public double bodyHeight, maxSlope, ledgeReach, floorJumpReach;
        public double stepUp, cornerCorrection, dashNudge, crushNudge;
        public bool ledgeGrab, landOnSlopes;
    }

    public struct Controls
    {
        public double dir;  // -1 (left) to 1 (right)
        public bool up, down, jump, sprint, grab;
        public bool upPressed, jumpPressed, dashPressed;  // went down since the last step
    }

    /// <summary>What the last move ended on. Leave alone any that you have no use for.</summary>
    public struct Contacts
    {
        public Floor floor;
        public bool wall, ceiling;       // it ran into one
        public int wallSide;             // a wall within reach: -1 left, 1 right
        public double wallGap;           // px between the body and that wall
        public double wallVx, wallVy;    // px/step, of that wall
        public bool ledge;               // that wall's top is within ledgeReach of the body's top
        public double ledgeOffset;       // px up that would bring the two level
        public double slope;             // px that the ground rises for each px to the right
        public bool steep;               // it rests on a slope above maxSlope, which is no floor
        public bool floorNear;           // it is about to land, within floorJumpReach
        public bool overPlatform;        // it is above the moving platform that it jumped from
        public bool ice;
        public bool ladder;              // the body's middle is in front of one
        public bool ladderBelow;         // one goes on down from the feet
        public double ladderOffset;      // px to the right that would line the body up with it
        public double floorVx, floorVy;  // px/step, of the moving platform that it is on or over
    }

    // A jump lasts from take-off to the next floor, ladder, dash or launch.
    enum Jump { None, Held, Released }

    const double AimsFrom = 0.25;     // how far a stick must lean to aim a dash or leave a ledge
    const int RegrabFrames = 12;      // after letting go of a ledge, so the body can fall clear
    const double StepOnShare = 0.75;  // of the body's width, that a climb puts onto the ledge
    const double Touch = 1e-7;        // px; edges this near each other touch

    public Tuning tuning;
    public Controls controls;
    public Contacts contacts;

    public double Vx { get; private set; }  // px/step
    public double Vy { get; private set; }
    public double Carry { get; private set; }  // the part of Vx that follows the platform below
    public double FloorVy => floorVy;          // of the floor or ledge that it was last on

    // For animation and sound. The last three hold for one step.
    public int Facing { get; private set; } = 1;
    public bool Grounded => contacts.floor != Floor.None;
    public bool Dashing => aimX != 0 || aimY != 0;
    public Hold Cling { get; private set; }
    public bool Clinging => Cling != Hold.None;
    public bool Climbing { get; private set; }  // a ladder
    public bool Sliding { get; private set; }   // down a wall
    public bool Slipping { get; private set; }  // down a steep slope
    public bool Sprinting { get; private set; }
    public bool Gliding { get; private set; }
    public bool Jumped { get; private set; }
    public bool Dashed { get; private set; }
    public bool Dropped { get; private set; }  // let the body through its one-way floor

    Jump jump;
    double runShare;          // of top speed, when this jump left the floor
    double floorVx, floorVy;  // of the floor last stood on
    double aimX, aimY;        // of the dash; both are 0 outside one
    double floorSlope;        // of the floor on which the last step began
    int spentWall;            // without oneWallClimb, the side of the wall last jumped off
    double fromWallX, fromWallY;  // px gone since that jump
    int wallSide, airJumpsUsed, staminaUsed;
    bool dashSpent, pressedWithDown;
    bool pressWaiting;  // the buffered press was held back for a floor just below
    int coyoteLeft, bufferLeft, holdLeft, wallLeft, lockLeft, dashLeft, dashWaitLeft;  // steps
    int stickLeft, regrabLeft, stepOnLeft;

    /// <summary>The share that is left, from 0 to 1.</summary>
    public double Stamina => tuning.wallStaminaFrames == 0 ? 1 :
        Math.Max(tuning.wallStaminaFrames - staminaUsed, 0) / (double)tuning.wallStaminaFrames;

    int Vertical => (controls.up ? 1 : 0) - (controls.down ? 1 : 0);
    bool HasFooting => Grounded || Climbing || Cling >= Hold.Ledge;
    bool Weightless => Dashing || Climbing || Clinging;
    double FastestRun => Math.Max(tuning.maxSpeed, tuning.sprintSpeed);

    /// <summary>Works out this step's velocity.</summary>
    public void Drive()
    {
        Jumped = Dashed = Dropped = false;
        NoteControls();
        if (Grounded) NoteFloor();
        else NoteWall();
        UpdateDash();
        Climbing = HoldsLadder();
        UpdateCling();
        if (HasFooting) NoteSprint();

        if (Dashing) MoveAlongAim(tuning.dashSpeed);
        else if (Climbing) Climb();
        else if (Clinging) MoveAlongWall();
        else
        {
            Run();
            LeaveCrest();
        }
        if (bufferLeft > 0) UsePress();

        if (Weightless)
        {
            Sliding = Slipping = Gliding = false;
            stickLeft = 0;
        }
        else
        {
            CutJump();
            ApplyGravity();
            Slip();
            SlideOnWall();
            Glide();
        }
        floorSlope = Grounded ? contacts.slope : 0;
        CountDown();
    }

    /// <summary>After the move: zeroes the parts of the velocity that ran into something.</summary>
    public void Stop()
    {
        if (contacts.wall) Vx = Carry = 0;
        if (contacts.ceiling || Grounded || (contacts.steep && contacts.wall)) Vy = 0;
        if (contacts.ceiling && tuning.ceilingEndsHold) holdLeft = 0;
        if (spentWall == 0) return;
        fromWallX += Vx;
        fromWallY += Vy;
    }

    /// <summary>Throws the body, as a spring does. Steering is ignored for lockFrames.</summary>
    public void Launch(double vx, double vy, int lockFrames)
    {
        EndDash();
        Refill();
        Vx = vx;
        Vy = vy;
        Carry = floorSlope = 0;
        Cling = Hold.None;
        Climbing = Slipping = Gliding = false;
        jump = Jump.None;
        coyoteLeft = wallLeft = 0;
        lockLeft = lockFrames;
        contacts.floor = Floor.None;
        contacts.slope = 0;
        contacts.ice = contacts.steep = contacts.floorNear = contacts.overPlatform = false;
    }

    /// <summary>Bounces the body off an enemy that it landed on, higher if jump is held.</summary>
    public void Stomp()
    {
        Launch(Vx, controls.jump ? tuning.stompHeldSpeed : tuning.stompSpeed, 0);
        bufferLeft = 0;  // the press was meant for this bounce
    }

    // --- Timers

    void NoteControls()
    {
        // One key may be both up and jump. Where there is something to climb, it means up.
        bool canClimb = contacts.ladder || Clinging || ReachesForWall;
        if (controls.jumpPressed && !(controls.upPressed && canClimb))
        {
            bufferLeft = tuning.bufferFrames + 1;  // the step of the press counts too
            pressedWithDown = controls.down;
            pressWaiting = false;
        }
        if (controls.dir != 0 && lockLeft == 0 && !Clinging) Facing = Math.Sign(controls.dir);
    }

    void NoteFloor()
    {
        // A platform takes back the speed that it gave, or hops on it would get ever faster.
        if (Carry != 0 && contacts.floorVx != 0)
            Vx -= Carry;
        else if (jump != Jump.None && Vx * contacts.floorVx > 0)
            Vx = Approach(Vx, 0, Math.Abs(contacts.floorVx) * tuning.platformMomentum);
        Carry = 0;
        floorVx = contacts.floorVx;
        floorVy = contacts.floorVy;
        coyoteLeft = tuning.coyoteFrames;
        wallLeft = 0;
        jump = Jump.None;
        Refill();
    }

    void Refill()
    {
        airJumpsUsed = staminaUsed = spentWall = 0;
        dashSpent = false;
    }

    void CountDown()
    {
        if (bufferLeft > 0) bufferLeft--;
        if (holdLeft > 0) holdLeft--;
        if (wallLeft > 0) wallLeft--;
        if (lockLeft > 0) lockLeft--;
        if (dashLeft > 0) dashLeft--;
        if (dashWaitLeft > 0) dashWaitLeft--;
        if (regrabLeft > 0) regrabLeft--;
        if (stepOnLeft > 0) stepOnLeft--;
        if (coyoteLeft > 0 && !Grounded) coyoteLeft--;
    }

    // --- Dash

    void UpdateDash()
    {
        if (Dashing && dashLeft == 0)
        {
            MoveAlongAim(tuning.dashEndSpeed);
            EndDash();
        }
        if (!controls.dashPressed || tuning.dashSpeed == 0 || Dashing) return;
        if (dashWaitLeft > 0 || (dashSpent && tuning.dashRefillOnLanding)) return;
        AimDash();
        dashLeft = tuning.dashFrames;
        dashSpent = true;
        Carry = 0;
        jump = Jump.None;
        lockLeft = 0;
        if (aimY != 0) bufferLeft = coyoteLeft = 0;  // the key that aimed it may be a jump key too
        Dashed = true;
    }

    void AimDash()
    {
        aimY = tuning.dashEightWay && !(Grounded && controls.down) ? Vertical : 0;
        if (aimY == 0)
        {
            aimX = controls.dir != 0 ? Math.Sign(controls.dir) : Facing;
        }
        else if (Math.Abs(controls.dir) >= AimsFrom)
        {
            aimX = Math.Sign(controls.dir) * Math.Sqrt(0.5);
            aimY *= Math.Sqrt(0.5);
        }
    }

    void MoveAlongAim(double speed)
    {
        Vx = aimX * speed;
        Vy = aimY * speed;
    }

    void EndDash()
    {
        if (!Dashing) return;
        aimX = aimY = 0;
        dashLeft = 0;
        dashWaitLeft = tuning.dashCooldownFrames;
    }

    // --- Ladder

    bool HoldsLadder()
    {
        if (Dashing || tuning.climbSpeed == 0) return false;
        if (Grounded)
        {
            bool onTop = contacts.ladderBelow && contacts.floor == Floor.OneWay;
            return (controls.up && contacts.ladder) || (controls.down && onTop);
        }
        // With up held all along, a jump off a ladder takes hold again only once it stops rising.
        return contacts.ladder && (Climbing || (controls.up && (controls.upPressed || Vy <= 0)));
    }

    void Climb()
    {
        double speed = tuning.climbSpeed;
        Vx = Vertical == 0 ? controls.dir * speed : Within(contacts.ladderOffset, speed);
        Vy = Vertical * speed;
        jump = Jump.None;
        floorVx = floorVy = Carry = 0;
        coyoteLeft = 0;
        Refill();
    }

    // --- Run

    // In flight this isn't called, so a jump keeps its sprint.
    void NoteSprint()
    {
        Sprinting = controls.sprint && tuning.sprintSpeed != 0;
    }

    void Run()
    {
        // Over the platform that it jumped from, the body steers relative to that platform.
        double own = contacts.overPlatform ? Vx - Carry : Vx;
        Carry = 0;
        if (Slipping && contacts.steep) return;
        Vx = Steer(own);
        if (contacts.overPlatform)
        {
            Carry = contacts.floorVx * tuning.platformMomentum;
            Vx += Carry;
        }
        else if (Grounded && Vx != 0)
        {
            Vx -= tuning.slopePull * contacts.slope / (1 + contacts.slope * contacts.slope);
        }
    }

    // Speed beyond the top bleeds off, so a push from outside is never clamped away.
    double Steer(double vx)
    {
        double grip = contacts.ice ? tuning.iceGrip : 1;
        double speed = Sprinting ? tuning.sprintSpeed : tuning.maxSpeed;
        double pace = Sprinting ? tuning.sprintAccel : tuning.accel;
        double top = speed * (Grounded ? SlopeScale() : tuning.airSpeedScale);
        double accel = pace * (Grounded ? grip : tuning.airAccelScale);
        double turn = accel * (Grounded ? tuning.turnScale : tuning.airTurnScale);
        double friction = tuning.friction * (Grounded ? grip : tuning.airFrictionScale);
        double bleed = friction * tuning.overspeedScale;
        double dir = controls.dir;
        double target = dir * top;

        if (lockLeft > 0) return Approach(vx, Within(vx, top), bleed);
        if (tuning.instantRun && !contacts.ice && Math.Abs(vx) <= Math.Max(FastestRun, top))
            return target;
        if (dir == 0) return Approach(vx, target, friction);
        if (dir > 0 ? vx > target : vx < target)
            return Approach(vx, target, Math.Abs(vx) > top ? bleed : friction);
        return Approach(vx, target, Math.Abs(dir) * (dir * vx < 0 ? turn : accel));
    }

    // --- Slopes

    // A slope's scale applies in full from 45 degrees, and in proportion on a gentler one.
    double SlopeScale()
    {
        bool uphill = controls.dir * contacts.slope > 0;
        double full = uphill ? tuning.uphillSpeedScale : tuning.downhillSpeedScale;
        return 1 + (full - 1) * Math.Min(Math.Abs(contacts.slope), 1);
    }

    // The body leaves the ground only if the ground falls away faster than gravity can follow.
    void LeaveCrest()
    {
        double rise = Vx * floorSlope;
        bool fast = tuning.crestLaunchSpeed != 0 && Math.Abs(Vx) >= tuning.crestLaunchSpeed;
        if (fast && rise > 0 && rise - Vx * contacts.slope > tuning.grav && Vy == 0) Vy = rise;
    }

    // Keeps the part of the velocity that runs down a steep slope.
    void Slip()
    {
        Slipping = contacts.steep && Vy <= 0;
        if (!Slipping) return;
        double slope = contacts.slope;
        double along = (Vx + Vy * slope) / (1 + slope * slope);
        Vx = along * slope < 0 ? along : 0;
        Vy = Vx * slope;
    }

    // --- Walls

    bool LeavingWall => Vx * contacts.wallSide < 0;
    bool TouchesWall =>
        contacts.wall || contacts.wallGap <= Touch || (tuning.steadyWallSlide && Sliding);

    // At the wall last jumped off, while the body is still above the place of that jump.
    bool AtSpentWall => contacts.wallSide == spentWall && fromWallY > 0 &&
                        Math.Abs(fromWallX) <= tuning.bodyWidth + tuning.wallJumpReach;

    // The speed toward the wall that leaves the body flush with it. One that recedes is followed.
    double Hug => contacts.wallGap + Math.Max(contacts.wallSide * contacts.wallVx, 0);

    // Moving away starts no grace time, so a wall jump can't earn itself a second one.
    void NoteWall()
    {
        if (contacts.wallSide == 0 || LeavingWall) return;
        if (!AtSpentWall)
        {
            wallSide = contacts.wallSide;
            wallLeft = tuning.wallGraceFrames + 1;
        }
        if (TouchesWall) RefillAtWall();
    }

    void RefillAtWall()
    {
        if (tuning.wallRefillsAirJumps) airJumpsUsed = 0;
        if (tuning.wallRefillsDash && !Dashing) dashSpent = false;
    }

    void SlideOnWall()
    {
        int side = contacts.wallSide;
        if (side == 0 || Grounded)
        {
            Sliding = false;
            stickLeft = 0;
            return;
        }
        double push = controls.dir * side;
        bool touching = TouchesWall && lockLeft == 0;
        bool stuck = touching && push < 0 && stickLeft > 0;
        bool resting = touching && tuning.wallSlideAuto && push >= 0 && !LeavingWall;
        bool pushing = push > 0 && (contacts.wall || (tuning.steadyWallSlide && Sliding));
        Sliding = tuning.wallSlideSpeed != 0 && Vy < 0 && (pushing || resting || stuck);
        if (Sliding) Vy = Math.Max(Vy, -tuning.wallSlideSpeed);
        if (stuck || (Sliding && tuning.steadyWallSlide)) Vx = side * Math.Max(side * Vx, Hug);
        if (stuck || (Sliding && resting)) Facing = side;
        if (stuck) stickLeft--;
        else if (!touching) stickLeft = 0;
        else if (push > 0 || resting) stickLeft = tuning.wallStickFrames;
    }

    // --- Wall climb and ledge grab

    bool ReachesForWall => controls.grab && tuning.wallClimbSpeed != 0 && contacts.wallSide != 0;

    void UpdateCling()
    {
        Hold before = Cling;
        Cling = NextCling();
        if (Cling == before) return;
        if (Cling == Hold.StepOn)
        {
            stepOnLeft = (int)Math.Ceiling(StepOnShare * tuning.bodyWidth / tuning.ledgeClimbSpeed);
        }
        else if (Cling == Hold.Wall || Cling == Hold.Ledge)
        {
            Facing = contacts.wallSide;
        }
        else if (!Clinging && (before == Hold.Ledge || before == Hold.PullUp))
        {
            regrabLeft = RegrabFrames;
            if (controls.down) coyoteLeft = 0;  // steering away keeps it, for a jump away
        }
    }

    Hold NextCling()
    {
        bool beside = contacts.wallSide == Facing;
        if (Dashing || Climbing) return Hold.None;
        if (Cling == Hold.StepOn) return stepOnLeft > 0 ? Hold.StepOn : Hold.None;
        if (Cling == Hold.PullUp)
        {
            if (contacts.ceiling || controls.down) return Hold.None;
            return beside ? Hold.PullUp : Hold.StepOn;
        }
        // The feet have climbed past the top of the wall.
        if (Cling == Hold.Wall && !beside && Vy > floorVy) return Hold.StepOn;
        if (GrabsWall()) return Hold.Wall;
        if (!GrabsLedge()) return Hold.None;
        return Cling == Hold.Ledge && controls.up ? Hold.PullUp : Hold.Ledge;
    }

    bool GrabsWall()
    {
        if (!ReachesForWall || Stamina <= 0) return false;
        if (Grounded) return controls.up;
        // A grab never cuts a jump short: it waits until the rise is no faster than a climb.
        bool slow = Vy - contacts.wallVy <= tuning.wallClimbSpeed;
        return Cling == Hold.Wall || (lockLeft == 0 && !LeavingWall && slow);
    }

    bool GrabsLedge()
    {
        double push = controls.dir * contacts.wallSide;
        if (!contacts.ledge || controls.down) return false;
        if (Cling == Hold.Ledge) return push > -AimsFrom;
        bool slow = Vy - contacts.wallVy <= tuning.ledgeRiseSpeed;
        return push > 0 && regrabLeft == 0 && lockLeft == 0 && slow;
    }

    void MoveAlongWall()
    {
        double speed = tuning.ledgeClimbSpeed;
        jump = Jump.None;
        Carry = 0;
        if (Cling == Hold.StepOn)
        {
            // Until the feet are down on a moving platform, it doesn't carry them.
            Vx = Facing * speed + (Grounded ? 0 : floorVx);
            Vy = -speed + (Grounded ? 0 : Math.Min(floorVy, 0));
            return;
        }
        floorVx = contacts.wallVx;
        floorVy = contacts.wallVy;
        Vx = contacts.wallSide * Hug;
        if (Cling == Hold.Wall)
        {
            Vy = contacts.wallVy + Vertical * tuning.wallClimbSpeed;
            coyoteLeft = 0;
            if (tuning.wallStaminaFrames != 0) staminaUsed++;
            return;
        }
        Vy = contacts.wallVy + (Cling == Hold.Ledge ? contacts.ledgeOffset : speed);
        coyoteLeft = tuning.coyoteFrames + 1;  // this step is in the air, and counts one off
        Refill();
    }

    // --- Jump

    void UsePress()
    {
        int side = WallJumpSide();
        bool mayDrop = contacts.floor == Floor.OneWay || Climbing;
        if (mayDrop && pressedWithDown && controls.down) Drop();
        else if (HasFooting || coyoteLeft > 0) JumpOffFloor();
        else if (contacts.floorNear && bufferLeft > 1) pressWaiting = true;
        else if (side != 0) JumpOffWall(side);
        else TryAirJump();
    }

    int WallJumpSide()
    {
        if (tuning.wallJumpSpeed == 0 && Cling != Hold.Wall) return 0;
        bool leaving = tuning.wallNeedsApproach && LeavingWall;
        if (contacts.wallSide != 0 && !AtSpentWall && !leaving) return contacts.wallSide;
        return wallLeft > 0 ? wallSide : 0;
    }

    void Drop()
    {
        Vy = Math.Min(floorVy, 0);  // or a sinking plank would catch it
        Climbing = false;
        bufferLeft = coyoteLeft = 0;
        Dropped = true;
    }

    void JumpOffFloor()
    {
        if (Clinging) Vx = 0;  // it only kept the body against the ledge
        double share = Math.Abs(Vx) < FastestRun ? Math.Abs(Vx) / FastestRun : 1;
        double lift = Math.Max(floorVy * tuning.platformMomentum, 0);
        TakeOff(tuning.jumpSpeed + share * tuning.runJumpSpeed + lift);
        runShare = share;
        Carry = floorVx * tuning.platformMomentum;
        Vx += controls.dir * tuning.jumpBoost + Carry;
    }

    void JumpOffWall(int side)
    {
        // With wall jumps off, a climber still has to be able to leave the wall.
        TakeOff(tuning.wallJumpSpeed != 0 ? tuning.wallJumpSpeed : tuning.jumpSpeed);
        // Such a jump costs a quarter of the stamina, or brief grabs could climb any wall.
        if (tuning.wallJumpSpeed == 0) staminaUsed += tuning.wallStaminaFrames / 4;
        RefillAtWall();
        NoteSprint();
        spentWall = tuning.oneWallClimb ? 0 : side;
        fromWallX = fromWallY = Carry = 0;
        Vx = -side * tuning.wallJumpPush;
        Facing = -side;
        lockLeft = tuning.wallLockFrames + 1;  // this step's run is already over
    }

    // It takes a new press, or one that waited for a floor in vain, and never slows a launch.
    void TryAirJump()
    {
        double speed = tuning.jumpSpeed * tuning.airJumpScale;
        if (!(controls.jumpPressed || pressWaiting) || airJumpsUsed >= tuning.airJumps) return;
        if (jump == Jump.None && Vy > speed) return;
        TakeOff(speed);
        airJumpsUsed++;
    }

    // Whether a launch is taking the body higher than a jump at this speed would.
    bool LaunchBeatsJump(double speed)
    {
        if (jump != Jump.None || Vy <= 0 || Weightless) return false;
        return Vy * Vy > speed * (speed + 2 * tuning.grav * tuning.jumpHoldFrames);
    }

    void TakeOff(double speed)
    {
        if (!LaunchBeatsJump(speed))
        {
            Vy = speed;
            jump = Jump.Held;
        }
        EndDash();
        Cling = Hold.None;
        Climbing = Slipping = false;
        holdLeft = tuning.jumpHoldFrames;
        runShare = 0;
        bufferLeft = coyoteLeft = wallLeft = stickLeft = 0;
        Jumped = true;
    }

    void CutJump()
    {
        if (jump != Jump.Held || controls.jump) return;
        jump = Jump.Released;
        if (Vy <= 0) return;
        Vy *= tuning.jumpCut;
        if (tuning.jumpCutSpeed != 0) Vy = Math.Min(Vy, tuning.jumpCutSpeed);
    }

    // --- Gravity

    double GravityScale()
    {
        if (jump == Jump.Held && holdLeft > 0) return 0;
        if (controls.jump && Math.Abs(Vy) < tuning.apexSpeed) return tuning.apexGravScale;
        if (Vy <= 0) return tuning.fallGravScale;
        return jump == Jump.Released ? tuning.releaseGravScale : 1;
    }

    void ApplyGravity()
    {
        double pull = tuning.grav * GravityScale();
        if (jump != Jump.None) pull *= 1 + runShare * (tuning.runJumpGravScale - 1);
        if (controls.down && Vy <= 0) pull *= tuning.fastFallGravScale;
        double cap = Math.Max(tuning.maxFall, controls.down ? tuning.fastFallSpeed : 0);
        Vy = Math.Max(Vy - pull, -cap);
        if (tuning.maxRise != 0) Vy = Math.Min(Vy, tuning.maxRise);
    }

    void Glide()
    {
        double cap = tuning.glideFallSpeed;
        bool inFlight = !(Grounded || Sliding || Slipping);
        Gliding = cap != 0 && controls.jump && !controls.down && inFlight && Vy <= -cap;
        if (Gliding) Vy = -cap;
    }

    // --- Arithmetic

    static double Approach(double value, double target, double amount)
    {
        return value < target ? Math.Min(value + amount, target) : Math.Max(value - amount, target);
    }

    static double Within(double value, double limit)
    {
        return Math.Max(-limit, Math.Min(value, limit));
    }
}
