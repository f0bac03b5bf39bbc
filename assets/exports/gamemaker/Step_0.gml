/// @description Take the steps that are due in this frame

// The Create event of Hangtime's first release makes no body.
if (!variable_instance_exists(id, "body")) body = hangtime_body(motor);
hangtime_update(body, motor);
