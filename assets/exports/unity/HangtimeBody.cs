using UnityEngine;

/// <summary>
/// A player that moves as it did in Hangtime. It sweeps its box along x, then y, and moves a
/// kinematic Rigidbody2D to where that ends, so Unity's gravity and friction add nothing.
/// </summary>
[RequireComponent(typeof(Rigidbody2D), typeof(BoxCollider2D))]
[RequireComponent(typeof(HangtimeTuning), typeof(HangtimeInput))]
public sealed class HangtimeBody : MonoBehaviour
{
    const int StepsPerSecond = 60;
    const double HighestHop = 1000;  // px above a platform, from which the body still follows it
    const double FastestLift = 8;  // px/step, of a rising platform that can be landed on
    const float UnitsPerPixel = (float)(1 / HangtimeTuning.PixelsPerUnit);

    [Tooltip("The layers that stop the player.")]
    [SerializeField] LayerMask solidLayers = Physics2D.DefaultRaycastLayers;

    [Tooltip("Gives the collider the tuned size, with the feet at the object's position.")]
    [SerializeField] bool sizeCollider = true;

    public HangtimeMotor Motor { get; } = new HangtimeMotor();

    // Your game sets these, for example from triggers.
    public bool OnIce { get; set; }
    public bool AtLadder { get; set; }

    readonly RaycastHit2D[] hits = new RaycastHit2D[16];
    readonly Collider2D[] overlaps = new Collider2D[16];
    Rigidbody2D body;
    BoxCollider2D box;
    HangtimeTuning values;
    HangtimeInput input;
    ContactFilter2D filter;
    Vector2 place;  // where the body has got to in this step
    Collider2D lastFloor;

    // A steeper slope stops a run, as a wall does. Without a maxSlope, that is from 45 degrees.
    float FloorNormalY => MaxSlope == 0 ? 0.7f : 0.999f / Mathf.Sqrt(1 + MaxSlope * MaxSlope);
    float WallNormalY => MaxSlope == 0 ? 0.7f : 0.1f;  // a slope to slide down gives no wall jump
    float MaxSlope => (float)Motor.tuning.maxSlope;

    // The box is cast smaller by this on each side, to stay clear of Unity's contact margins.
    float Skin => Mathf.Min(4 * Physics2D.defaultContactOffset, Mathf.Min(Size.x, Size.y) / 4);
    Vector2 CastSize => Size - new Vector2(2 * Skin, 2 * Skin);
    Vector2 Centre => place + Vector2.Scale(box.offset, transform.lossyScale);
    Vector2 Size => new Vector2(box.size.x * Mathf.Abs(transform.lossyScale.x),
                                box.size.y * Mathf.Abs(transform.lossyScale.y));

    /// <summary>Throws the body, as a spring does, in units/s.</summary>
    public void Launch(Vector2 velocity, int lockFrames = 0)
    {
        Motor.Launch(PixelsPerStep(velocity.x), PixelsPerStep(velocity.y), lockFrames);
    }

    /// <summary>Bounces the body off an enemy that it landed on, higher if jump is held.</summary>
    public void Stomp()
    {
        Motor.Stomp();
    }

    void Awake()
    {
        if (Mathf.Abs(Time.fixedDeltaTime * StepsPerSecond - 1) > 0.001f)
        {
            Debug.LogWarning("Hangtime's motor needs a fixed timestep of 1/60, so that was set.");
            Time.fixedDeltaTime = 1f / StepsPerSecond;
        }
        values = GetComponent<HangtimeTuning>();
        input = GetComponent<HangtimeInput>();
        body = GetComponent<Rigidbody2D>();
        body.bodyType = RigidbodyType2D.Kinematic;
        body.interpolation = RigidbodyInterpolation2D.Interpolate;
        box = GetComponent<BoxCollider2D>();
        filter.SetLayerMask(solidLayers);
        filter.useTriggers = false;
        Motor.tuning = values.PerStep();
        if (sizeCollider)
        {
            box.size = new Vector2(Units(Motor.tuning.bodyWidth), Units(Motor.tuning.bodyHeight));
            box.offset = new Vector2(0, box.size.y / 2);
        }
    }

    void FixedUpdate()
    {
        Motor.tuning = values.PerStep();  // each time, so that the Inspector works while you play
        Motor.controls = input.Take();
        Motor.Drive();

        place = body.position;
        LeaveSolids();
        Motor.contacts = Move(Units(Motor.Vx), Units(Motor.Vy));
        Motor.Stop();
        // On the step of a landing, the hop has already made its share of the platform's move.
        Vector2 carried = new Vector2(Units(Motor.contacts.floorVx - Motor.Carry),
                                      Units(Motor.contacts.floorVy));
        body.MovePosition(Motor.Grounded ? place + carried : place);
    }

    // For a body that was put in one, or that a platform has moved into.
    void LeaveSolids()
    {
        int count = Physics2D.OverlapBox(Centre, CastSize, 0, filter, overlaps);
        for (int i = 0; i < count; i++)
        {
            if (overlaps[i].attachedRigidbody == body || IsOneWay(overlaps[i])) continue;
            ColliderDistance2D gap = overlaps[i].Distance(box);
            if (!gap.isOverlapped) continue;
            place += gap.pointA - gap.pointB;
            return;  // the collider has not moved yet, so a second push would double this one
        }
    }

    HangtimeMotor.Contacts Move(float dx, float dy)
    {
        var contacts = new HangtimeMotor.Contacts { ladder = AtLadder };
        contacts.wall = dx != 0 && MoveAcross(dx);
        contacts.ceiling = dy > 0 && Sweep(Vector2.up, dy);
        if (dy <= 0 || contacts.ceiling) MoveDown(Mathf.Max(-dy, 0), Mathf.Abs(dx), ref contacts);
        FindWall(ref contacts);
        if (contacts.floor != HangtimeMotor.Floor.None || contacts.steep) return contacts;
        if (Motor.tuning.ledgeGrab && contacts.wallSide != 0) FindLedge(ref contacts);
        LookBelow(ref contacts);
        return contacts;
    }

    // Says whether a wall ended the move. A slope is climbed with no loss of speed along x.
    bool MoveAcross(float dx)
    {
        float way = Mathf.Sign(dx);
        float end = place.x + dx;
        Vector2 direction = new Vector2(way, 0);
        for (int leg = 0; leg < 3; leg++)
        {
            RaycastHit2D hit = Sweep(direction, (end - place.x) / direction.x);
            if (!hit) break;
            if (hit.normal.y < FloorNormalY) return true;
            direction = new Vector2(hit.normal.y, -hit.normal.x) * way;
        }
        return false;
    }

    void MoveDown(float fall, float run, ref HangtimeMotor.Contacts contacts)
    {
        // A drop has to take the cast box into the plank, or the plank would catch it again.
        if (Motor.Dropped) fall = Mathf.Max(fall, 2 * Skin);
        bool follows = (Motor.Grounded && !Motor.Clinging) || Motor.Slipping;  // ground downhill
        float reach = follows ? fall + run * Mathf.Max(MaxSlope, 1) + Skin : fall;
        RaycastHit2D floor = Cast(Vector2.down, reach + Units(FastestLift));
        Vector2 velocity = VelocityOf(floor);
        if (!floor || floor.distance > reach + Mathf.Max(velocity.y, 0) / StepsPerSecond)
        {
            place.y -= fall;
            return;
        }
        place.y -= floor.distance;
        if (Mathf.Abs(floor.normal.x) > 0.001f) contacts.slope = -floor.normal.x / floor.normal.y;
        if (MaxSlope != 0 && floor.normal.y < FloorNormalY)
        {
            // A body that can slide no further stands, or it would be trapped.
            contacts.steep = !Cast(new Vector2(Mathf.Sign(floor.normal.x), 0), Units(1));
            if (contacts.steep) return;
            contacts.slope = 0;
        }
        lastFloor = floor.collider;
        bool oneWay = IsOneWay(floor.collider);
        contacts.floor = oneWay ? HangtimeMotor.Floor.OneWay : HangtimeMotor.Floor.Solid;
        contacts.ice = OnIce;
        contacts.floorVx = PixelsPerStep(velocity.x);
        contacts.floorVy = PixelsPerStep(velocity.y);
    }

    void FindWall(ref HangtimeMotor.Contacts contacts)
    {
        float flush = Skin / 10;
        float reach = Units(Motor.tuning.wallJumpReach) + flush;
        for (int side = -1; side <= 1; side += 2)
        {
            int way = side * Motor.Facing;  // the side that it faces comes last, and wins a tie
            RaycastHit2D hit = Cast(new Vector2(way, 0), reach);
            if (!hit || hit.normal.y >= WallNormalY) continue;
            reach = hit.distance;
            contacts.wallSide = way;
            contacts.wallGap = reach > flush ? reach * HangtimeTuning.PixelsPerUnit : 0;
            contacts.wallVx = PixelsPerStep(VelocityOf(hit).x);
            contacts.wallVy = PixelsPerStep(VelocityOf(hit).y);
        }
    }

    // Tries the way onto the ledge: up, across and down. It looks as far up as the body just fell.
    void FindLedge(ref HangtimeMotor.Contacts contacts)
    {
        Vector2 start = place;
        float reach = Units(Motor.tuning.ledgeReach) + Skin / 10;
        float above = Mathf.Max(reach, Units(contacts.wallVy - Motor.Vy)) + Skin;
        bool blocked = Sweep(Vector2.up, Size.y + above) ||
                       Sweep(new Vector2(contacts.wallSide, 0), Units(contacts.wallGap) + 3 * Skin);
        RaycastHit2D top = Cast(Vector2.down, above + reach);
        place = start;
        if (blocked || !top || top.distance < Skin || top.normal.y < FloorNormalY) return;
        float offset = above - top.distance;
        contacts.ledge = !Cast(Vector2.down, Size.y / 2 - offset);  // it needs room to hang
        contacts.ledgeOffset = offset * HangtimeTuning.PixelsPerUnit;
    }

    void LookBelow(ref HangtimeMotor.Contacts contacts)
    {
        float reach = Mathf.Min(Units(Motor.tuning.floorJumpReach),
                                Units(-Motor.Vy * Motor.tuning.bufferFrames));
        contacts.floorNear = reach > 0 && Cast(Vector2.down, reach);
        if (Motor.Carry == 0 || contacts.wall) return;
        RaycastHit2D below = Cast(Vector2.down, Units(HighestHop));
        contacts.overPlatform = below && below.collider == lastFloor;
        if (contacts.overPlatform) contacts.floorVx = PixelsPerStep(VelocityOf(below).x);
    }

    // Moves until something is in the way, and returns that.
    RaycastHit2D Sweep(Vector2 direction, float distance)
    {
        RaycastHit2D hit = Cast(direction, distance);
        place += direction * (hit ? hit.distance : distance);
        return hit;
    }

    // The hit's distance is how far the body can go with its skin still clear. A gentle slope comes
    // that near long before the cast box meets it, so the cast looks further.
    RaycastHit2D Cast(Vector2 direction, float distance)
    {
        float length = distance + 30 * Skin;
        int count = Physics2D.BoxCast(Centre, CastSize, 0, direction, filter, hits, length);
        RaycastHit2D nearest = default(RaycastHit2D);
        for (int i = 0; i < count; i++)
        {
            RaycastHit2D hit = hits[i];
            float closing = -Vector2.Dot(direction, hit.normal);
            if (closing < 0.001f || !Stops(hit, direction)) continue;
            hit.distance = Mathf.Max(hit.distance - Skin / closing, -Skin);
            if (hit.distance <= (nearest ? nearest.distance : distance)) nearest = hit;
        }
        return nearest;
    }

    // A collider that the cast begins in is reported at a distance of 0.
    bool Stops(RaycastHit2D hit, Vector2 direction)
    {
        if (hit.rigidbody == body || hit.distance == 0) return false;
        if (!IsOneWay(hit.collider)) return true;
        bool dropping = Motor.Dropped || Motor.Climbing;
        return direction.y < 0 && hit.normal.y >= FloorNormalY && !dropping;
    }

    static Vector2 VelocityOf(RaycastHit2D hit)
    {
        bool moves = hit && hit.rigidbody != null;
        return moves ? hit.rigidbody.GetPointVelocity(hit.point) : Vector2.zero;
    }

    static bool IsOneWay(Collider2D other)
    {
        return other.usedByEffector && other.TryGetComponent(out PlatformEffector2D effector) &&
               effector.useOneWay;
    }

    static float Units(double pixels) => (float)pixels * UnitsPerPixel;

    static double PixelsPerStep(float unitsPerSecond)
    {
        return unitsPerSecond * HangtimeTuning.PixelsPerUnit / StepsPerSecond;
    }
}
