using System;
using UnityEngine;

/// <summary>
/// A player that moves as it did in Hangtime. It takes 60 steps in each second of game time,
/// whatever the fixed timestep, and moves a kinematic Rigidbody2D smoothly along them.
/// </summary>
[RequireComponent(typeof(Rigidbody2D), typeof(BoxCollider2D))]
[RequireComponent(typeof(HangtimeTuning), typeof(HangtimeInput))]
[DefaultExecutionOrder(100)]  // after the scripts that set the platforms' velocities
public sealed class HangtimeBody : MonoBehaviour
{
    public enum Pose
    {
        Idle, Run, Rise, Fall, Dash, Climb, WallSlide, WallHold, Hang, PullUp, Slip, Glide
    }

    const int StepsPerSecond = 60;
    const double Scale = HangtimeTuning.PixelsPerUnit;

    [Tooltip("The layers that stop the player.")]
    [SerializeField] LayerMask solidLayers = Physics2D.DefaultRaycastLayers;

    [Tooltip("Gives the collider the tuned size, with the feet at the object's position.")]
    [SerializeField] bool sizeCollider = true;

    public event Action Jumped, Dashed, Dropped, Crushed, Stepped;
    public event Action<float> Landed;  // with the speed of the fall, in units/s
    public event Action<Pose> StateChanged;

    public HangtimeMotor Motor { get; } = new HangtimeMotor();
    public Pose State { get; private set; }

    /// <summary>Where the last step ended. The Rigidbody2D is up to a step behind.</summary>
    public Vector2 Feet => Units(box.x, box.y);

    // Your game sets these, for example from triggers.
    public bool OnIce { get; set; }
    public bool AtLadder { get; set; }

    readonly HangtimeCaster box = new HangtimeCaster();
    readonly Collider2D[] overlaps = new Collider2D[16];
    HangtimeCollision collision;
    HangtimeRiding riding;
    HangtimeTuning values;
    HangtimeInput input;
    Rigidbody2D body;
    BoxCollider2D shape;
    Vector2 lastFeet;  // before the last step
    Vector2 placed;    // where the Rigidbody2D was last sent
    bool started;
    double ahead;  // steps by which ours have got ahead of Unity's physics

    Vector2 Size => new Vector2(shape.size.x * Mathf.Abs(transform.lossyScale.x),
                                shape.size.y * Mathf.Abs(transform.lossyScale.y));
    Vector2 ToFeet =>
        Vector2.Scale(shape.offset, transform.lossyScale) - new Vector2(0, Size.y / 2);

    /// <summary>Throws the body, as a spring does, in units/s.</summary>
    public void Launch(Vector2 velocity, int lockFrames = 0)
    {
        const double perStep = Scale / StepsPerSecond;
        Motor.Launch(velocity.x * perStep, velocity.y * perStep, lockFrames);
    }

    /// <summary>Bounces the body off an enemy that it landed on, higher if jump is held.</summary>
    public void Stomp()
    {
        Motor.Stomp();
    }

    void Awake()
    {
        values = GetComponent<HangtimeTuning>();
        input = GetComponent<HangtimeInput>();
        body = GetComponent<Rigidbody2D>();
        body.bodyType = RigidbodyType2D.Kinematic;
        body.interpolation = RigidbodyInterpolation2D.Interpolate;
        box.own = shape = GetComponent<BoxCollider2D>();
        box.filter.SetLayerMask(solidLayers);
        box.filter.useTriggers = false;
        collision = new HangtimeCollision(box, Motor);
        riding = new HangtimeRiding(box, Motor, collision);
        Motor.tuning = values.PerStep();
        if (sizeCollider)
        {
            shape.size = Units(Motor.tuning.bodyWidth, Motor.tuning.bodyHeight);
            shape.offset = new Vector2(0, shape.size.y / 2);
        }
    }

    void FixedUpdate()
    {
        Motor.tuning = values.PerStep();  // each time, so that the Inspector works while you play
        box.width = Math.Round(Size.x * Scale, 4);
        box.height = Math.Round(Size.y * Scale, 4);
        NoteTeleport();
        LeaveSolids();
        // Rounded, so that a timestep typed as 0.0166667 gives one step every time.
        double due = Math.Round((double)Time.fixedDeltaTime * StepsPerSecond, 4);
        for (; ahead < due - 1e-6; ahead++)
        {
            Step();
            NoteTeleport();  // by a listener
        }
        ahead -= due;
        placed = Feet + (lastFeet - Feet) * (float)ahead - ToFeet;
        body.MovePosition(placed);
    }

    void Step()
    {
        lastFeet = Feet;
        bool wasGrounded = Motor.Grounded;
        riding.Track(ahead / StepsPerSecond);
        NoteSurroundings();
        Motor.controls = input.Take();
        Motor.Drive();
        bool crushed = !riding.Ride();
        Motor.contacts = collision.Move();
        double fall = -Motor.Vy;
        Motor.Stop();

        if (Motor.Jumped) Jumped?.Invoke();
        if (Motor.Dashed) Dashed?.Invoke();
        if (Motor.Dropped) Dropped?.Invoke();
        if (Motor.Grounded && !wasGrounded) Landed?.Invoke((float)(fall * StepsPerSecond / Scale));
        if (crushed) Crushed?.Invoke();
        Pose before = State;
        State = PoseNow();
        if (State != before) StateChanged?.Invoke(State);
        Stepped?.Invoke();
    }

    void NoteSurroundings()
    {
        HangtimeCaster.Platform floor = collision.Ridden ?? collision.Hopped;
        Motor.contacts.floorVx = floor?.vx ?? 0;
        Motor.contacts.floorVy = floor?.vy ?? 0;
        Motor.contacts.wallVx = collision.Wall?.vx ?? 0;
        Motor.contacts.wallVy = collision.Wall?.vy ?? 0;
        Motor.contacts.ice = OnIce && Motor.Grounded;
        Motor.contacts.ladder = AtLadder;
    }

    Pose PoseNow()
    {
        if (Motor.Dashing) return Pose.Dash;
        if (Motor.Climbing) return Pose.Climb;
        if (Motor.Cling == HangtimeMotor.Hold.Wall) return Pose.WallHold;
        if (Motor.Cling == HangtimeMotor.Hold.Ledge) return Pose.Hang;
        if (Motor.Clinging) return Pose.PullUp;
        if (Motor.Grounded) return Motor.Vx == 0 ? Pose.Idle : Pose.Run;
        if (Motor.Sliding) return Pose.WallSlide;
        if (Motor.Slipping) return Pose.Slip;
        if (Motor.Gliding) return Pose.Glide;
        return Motor.Vy > 0 ? Pose.Rise : Pose.Fall;
    }

    // Goes on from wherever your game has put the Rigidbody2D.
    void NoteTeleport()
    {
        Vector2 off = body.position - placed;
        if (started && (Mathf.Abs(off.x) + Mathf.Abs(off.y)) * Scale < 10 * box.Touch) return;
        started = true;
        placed = body.position;
        lastFeet = placed + ToFeet;
        box.x = lastFeet.x * Scale;
        box.y = lastFeet.y * Scale;
        box.platforms.Clear();
        riding.Track(0);
        Motor.contacts = collision.Settle();
    }

    // For a body that was put in one. The test box is smaller, to stay clear of Unity's margins.
    void LeaveSolids()
    {
        float margin = Mathf.Min(8 * Physics2D.defaultContactOffset, Mathf.Min(Size.x, Size.y) / 2);
        Vector2 inner = Size - new Vector2(margin, margin);
        int count = Physics2D.OverlapBox(Feet + new Vector2(0, Size.y / 2), inner, 0,
                                         box.filter, overlaps);
        for (int i = 0; i < count; i++)
        {
            Collider2D other = overlaps[i];
            if (other == shape || HangtimeCaster.IsOneWay(other)) continue;
            if (box.PlatformOf(other) != null) continue;
            ColliderDistance2D gap = other.Distance(shape);
            if (!gap.isOverlapped) continue;
            box.x += (gap.pointA.x - gap.pointB.x) * Scale;
            box.y += (gap.pointA.y - gap.pointB.y) * Scale;
            return;  // the collider has not moved yet, so a second push would double this one
        }
    }

    static Vector2 Units(double x, double y) => new Vector2((float)(x / Scale), (float)(y / Scale));
}
