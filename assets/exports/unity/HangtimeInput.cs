using UnityEngine;
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
#endif

/// <summary>
/// The player's controls, from the Input Manager or, in a project that has only that, the Input
/// System. A press is kept until a step takes it, so none is lost between two steps.
/// </summary>
[DisallowMultipleComponent]
public sealed class HangtimeInput : MonoBehaviour
{
    const float Lean = 0.5f;  // of a stick, from which it means up or down

    HangtimeMotor.Controls controls;

    /// <summary>Call this once in each step.</summary>
    public HangtimeMotor.Controls Take()
    {
        HangtimeMotor.Controls taken = controls;
        taken.jump |= taken.jumpPressed;  // a tap that is already over counts as held for one step
        controls.upPressed = controls.jumpPressed = controls.dashPressed = false;
        return taken;
    }

    void Update()
    {
        if (Time.timeScale == 0) return;  // a press in a pause menu is not meant for the player
        Vector2 stick = ReadDevices();
        controls.dir = Mathf.Clamp(stick.x, -1f, 1f);
        controls.upPressed |= stick.y > Lean && !controls.up;
        controls.up = stick.y > Lean;
        controls.down = stick.y < -Lean;
    }

#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
    // Notes the buttons, and returns the direction.
    Vector2 ReadDevices()
    {
        Vector2 stick = Vector2.zero;
        controls.jump = controls.sprint = controls.grab = false;
        Keyboard keys = Keyboard.current;
        if (keys != null)
        {
            stick.x = keys.rightArrowKey.ReadValue() - keys.leftArrowKey.ReadValue();
            stick.y = keys.upArrowKey.ReadValue() - keys.downArrowKey.ReadValue();
            controls.jump |= keys.spaceKey.isPressed;
            controls.jumpPressed |= keys.spaceKey.wasPressedThisFrame;
            controls.dashPressed |= keys.xKey.wasPressedThisFrame;
            controls.sprint |= keys.leftShiftKey.isPressed;
            controls.grab |= keys.zKey.isPressed;
        }
        Gamepad pad = Gamepad.current;
        if (pad != null)
        {
            stick += pad.leftStick.ReadValue();
            stick += new Vector2(pad.dpad.right.ReadValue() - pad.dpad.left.ReadValue(),
                                 pad.dpad.up.ReadValue() - pad.dpad.down.ReadValue());
            controls.jump |= pad.buttonSouth.isPressed;
            controls.jumpPressed |= pad.buttonSouth.wasPressedThisFrame;
            controls.dashPressed |= pad.buttonEast.wasPressedThisFrame;
            controls.sprint |= pad.buttonWest.isPressed;
            controls.grab |= pad.rightShoulder.isPressed;
        }
        return stick;
    }
#else
    // Notes the buttons, and returns the direction. GetAxis would smooth it, and change the run.
    Vector2 ReadDevices()
    {
        controls.jump = Input.GetButton("Jump");
        controls.jumpPressed |= Input.GetButtonDown("Jump");
        controls.dashPressed |=
            Input.GetKeyDown(KeyCode.X) || Input.GetKeyDown(KeyCode.JoystickButton1);
        controls.sprint = Input.GetKey(KeyCode.LeftShift) || Input.GetKey(KeyCode.JoystickButton2);
        controls.grab = Input.GetKey(KeyCode.Z) || Input.GetKey(KeyCode.JoystickButton5);
        return new Vector2(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
    }
#endif
}
