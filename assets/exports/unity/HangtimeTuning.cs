// The tuned values, in units and seconds. Speeds are magnitudes, and frames are steps, 60 to the
// second. A component keeps its values: after a new export, choose Reset in its menu.
//
// {{about}}
using System;
using UnityEngine;

[DisallowMultipleComponent]
public sealed class HangtimeTuning : MonoBehaviour
{
    /// <summary>What the values were converted by. For another scale, export again.</summary>
    public const double PixelsPerUnit = {{pixels_per_unit}};
    // {{#groups}}

    [Header("{{group}}")]
    // {{#keys}}

    [Tooltip("{{tooltip}}")]
    [SerializeField] {{type}} {{key}} = {{value}};  // {{unit}}
    // {{/keys}}
    // {{/groups}}

    /// <summary>The same in pixels and steps, which the motor counts in.</summary>
    public HangtimeMotor.Tuning PerStep()
    {
        return new HangtimeMotor.Tuning
        {
            // {{#accelerations}}
            {{key}} = InPixels({{key}}, 3600),
            // {{/accelerations}}
            // {{#speeds}}
            {{key}} = InPixels({{key}}, 60),
            // {{/speeds}}
            // {{#lengths}}
            {{key}} = InPixels({{key}}, 1),
            // {{/lengths}}
            // {{#others}}
            {{key}} = {{key}},
            // {{/others}}
        };
    }

    static double InPixels(double units, double divisor)
    {
        return Tidy(Tidy(units * PixelsPerUnit) / divisor);
    }

    // Undoes a conversion's rounding. Its last bit can decide on which step a jump turns.
    static double Tidy(double number)
    {
        double rounded = Math.Round(number * 1e9) / 1e9;
        return Math.Abs(rounded - number) <= 1e-14 * Math.Abs(number) ? rounded : number;
    }
}
