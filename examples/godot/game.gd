# Walks through the scenes that Mattock has written into levels/. They bring the art, the collision and the light.
extends Node2D

const LEVEL_PATH := "res://levels/depth-%d.tscn"
const STEPS := {"ui_left": Vector2.LEFT, "ui_right": Vector2.RIGHT, "ui_up": Vector2.UP, "ui_down": Vector2.DOWN}
const LANTERN_RADIUS := 5

var level: Node2D
var cell: Vector2
# Key presses wait here for the physics, which takes one a tick.
var steps := []

onready var player: KinematicBody2D = $Player


func _ready() -> void:
	$Player/Lantern.texture = make_glow()
	enter_level(1)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		get_tree().quit()
	for action in STEPS:
		if event.is_action_pressed(action, true):
			steps.append(STEPS[action])


func _physics_process(_delta: float) -> void:
	if not steps.empty():
		walk(steps.pop_front())


func enter_level(depth: int) -> void:
	if level:
		level.free()
	level = load(LEVEL_PATH % depth).instance()
	add_child(level)
	# Before the player, who is then drawn over its entities and under its tree tops.
	move_child(level, 0)
	var lantern: Light2D = $Player/Lantern
	lantern.texture_scale = 2.0 * LANTERN_RADIUS * level.get_meta("cell_size") / lantern.texture.get_width()
	$Player/Sprite.frames = level.get_meta("player")
	stand_on(level.get_meta("start"))


func stand_on(new_cell: Vector2) -> void:
	cell = new_cell
	player.position = (cell + Vector2(0.5, 0.5)) * level.get_meta("cell_size")
	OS.set_window_title("Mattock godot example: depth %d at %d,%d" % [level.get_meta("depth"), cell.x, cell.y])


func walk(step: Vector2) -> void:
	# The last argument only asks what the move would run into.
	var hit := player.move_and_collide(step * level.get_meta("cell_size"), true, true, true)
	if hit:
		if hit.collider.is_in_group("mattock_doors"):
			open_door(hit.collider)
	elif cell + step == level.get_meta("exit"):
		var next: int = level.get_meta("depth") + 1
		enter_level(next if ResourceLoader.exists(LEVEL_PATH % next) else 1)
	elif Rect2(Vector2.ZERO, level.get_meta("size")).has_point(cell + step):
		stand_on(cell + step)


func open_door(door: StaticBody2D) -> void:
	door.get_node("Shut").hide()
	door.get_node("Open").show()
	door.get_node("Shape").disabled = true
	# A real game would ask for the key first.
	for bar in get_tree().get_nodes_in_group("lock") + get_tree().get_nodes_in_group("gate"):
		if door.get_meta("cells").has_point(bar.get_meta("cell")):
			bar.queue_free()


# A white disc that fades out as Mattock's lights do.
func make_glow() -> Texture:
	var side := 128
	var image := Image.new()
	image.create(side, side, false, Image.FORMAT_RGB8)
	image.lock()
	for y in side:
		for x in side:
			var from_middle := Vector2(x + 0.5, y + 0.5) * 2 / side - Vector2.ONE
			var strength := pow(max(0, 1 - from_middle.length_squared()), 2)
			image.set_pixel(x, y, Color(strength, strength, strength))
	image.unlock()
	var texture := ImageTexture.new()
	texture.create_from_image(image, Texture.FLAG_FILTER)
	return texture
