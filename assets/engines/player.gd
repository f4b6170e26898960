extends CharacterBody3D
## Walks with the keys, and looks around while a mouse button is down.

const WALK := 8.0
const RUN := 40.0
const JUMP := 9.0
const GRAVITY := 20.0

@onready var _eyes: Camera3D = $Eyes


func _physics_process(delta: float) -> void:
	var way := basis * Vector3(_axis(KEY_A, KEY_D), 0, _axis(KEY_W, KEY_S)).normalized()
	way *= RUN if Input.is_physical_key_pressed(KEY_SHIFT) else WALK
	var jumps := is_on_floor() and Input.is_physical_key_pressed(KEY_SPACE)
	velocity = Vector3(way.x, JUMP if jumps else velocity.y - GRAVITY * delta, way.z)
	move_and_slide()


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion and motion.button_mask:
		rotate_y(-motion.relative.x * 0.004)
		_eyes.rotation.x = clampf(_eyes.rotation.x - motion.relative.y * 0.004, -1.4, 1.4)


func _axis(back: Key, forth: Key) -> float:
	return float(Input.is_physical_key_pressed(forth)) - float(Input.is_physical_key_pressed(back))
