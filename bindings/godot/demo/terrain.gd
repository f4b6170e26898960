extends Node3D
## Keeps chunks of ground, water and objects around the player. A worker thread makes them.

## Map pixels across a chunk. It has one more sample, which it shares with its neighbour.
const SIDE := 64
## In chunks.
const REACH := 3
## An endless world is asked to bake its ground this many chunks ahead.
const AHEAD := 6
## Texels to a map pixel.
const FINE := 4

@export var world: StrataWorld
@export var player: CharacterBody3D

var _chunks: Dictionary[Vector2i, Node3D] = {}
var _worker := Thread.new()
var _water := _material(Color(0.16, 0.42, 0.62, 0.8))
## One for each scatter rule.
var _figures: Array[Mesh] = []

@onready var _metres := SIDE * world.get_pixel_metres()


func _ready() -> void:
	_water.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	_water.roughness = 0.3
	for rule in world.get_legend("objects"):
		_figures.append(_figure(rule))
	_stand_on_the_shore()


func _process(_delta: float) -> void:
	var here := Vector2i(floori(player.position.x / _metres), floori(player.position.z / _metres))
	if _worker.is_started() and not _worker.is_alive():
		var chunk: Node3D = _worker.wait_to_finish()
		_chunks[Vector2i(roundi(chunk.position.x / _metres), roundi(chunk.position.z / _metres))] = chunk
		add_child(chunk)
	# The player waits for ground to stand on.
	player.set_physics_process(here in _chunks)

	var missing: Array[Vector2i] = []
	for y in range(-REACH, REACH + 1):
		for x in range(-REACH, REACH + 1):
			if here + Vector2i(x, y) not in _chunks:
				missing.append(Vector2i(x, y))
	missing.sort_custom(func(a: Vector2i, b: Vector2i) -> bool: return a.length() > b.length())
	# What is asked for last is baked first.
	world.prepare(_region_of(here).grow(AHEAD * SIDE))
	missing.assign(missing.filter(func(way: Vector2i) -> bool: return world.prepare(_region_of(here + way))))
	if missing and not _worker.is_started():
		_worker.start(_make_chunk.bind(here + missing[-1]))

	for place: Vector2i in _chunks.keys():
		if place.distance_to(here) > 2 * REACH:
			_chunks[place].queue_free()
			_chunks.erase(place)


func _exit_tree() -> void:
	if _worker.is_started():
		_worker.wait_to_finish().free()


static func _region_of(place: Vector2i) -> Rect2i:
	return Rect2i(place * SIDE, Vector2i(SIDE + 1, SIDE + 1))


func _make_chunk(place: Vector2i) -> Node3D:
	var region := _region_of(place)
	var chunk := StaticBody3D.new()
	chunk.position = Vector3(place.x, 0, place.y) * _metres

	var ground := MeshInstance3D.new()
	ground.mesh = world.get_mesh(region)
	ground.material_override = _colours_of(place)
	chunk.add_child(ground)

	var water := MeshInstance3D.new()
	water.mesh = world.get_water(region)
	water.material_override = _water
	chunk.add_child(water)

	# Godot centres a height map, and puts its samples one unit apart.
	var heights := HeightMapShape3D.new()
	var pixel := world.get_pixel_metres()
	heights.update_map_data_from_image(world.get_image("height", region), 0, world.get_height_metres() / pixel)
	var collision := CollisionShape3D.new()
	collision.shape = heights
	collision.scale = Vector3.ONE * pixel
	collision.position = Vector3(_metres, 0, _metres) / 2
	chunk.add_child(collision)

	var objects := world.get_objects(region.grow_individual(0, 0, -1, -1))
	for rule in _figures.size():
		var own := objects.filter(func(object: Dictionary) -> bool: return object.rule == rule)
		var copies := MultiMeshInstance3D.new()
		copies.multimesh = MultiMesh.new()
		copies.multimesh.transform_format = MultiMesh.TRANSFORM_3D
		copies.multimesh.mesh = _figures[rule]
		copies.multimesh.instance_count = own.size()
		for index in own.size():
			copies.multimesh.set_instance_transform(index, own[index].transform)
		copies.position = -chunk.position
		chunk.add_child(copies)
	return chunk


func _colours_of(place: Vector2i) -> Material:
	var texels := SIDE * FINE + 1
	var picture := world.get_picture("biome", Rect2i(place * SIDE * FINE, Vector2i.ONE * texels), FINE)
	picture.generate_mipmaps()
	var material := _material(Color.WHITE)
	material.albedo_texture = ImageTexture.create_from_image(picture)
	# The mesh's UVs are for a picture with a texel for each vertex.
	material.uv1_scale = Vector3.ONE * (SIDE + 1) * FINE / texels
	material.uv1_offset = Vector3.ONE * (1 - FINE) / 2 / texels
	return material


## Comes from the south up the middle of the map, to the first land past a sea or the far end.
func _stand_on_the_shore() -> void:
	var size: Vector2i = world.get_setting("world.size")
	var column := size.x >> 1
	var heights := world.get_values("height", Rect2i(column, 0, 1, size.y))
	var sea := world.get_sea_level()
	var row := size.y - 2
	while row > 0 and (heights[row] < sea or heights[row + 1] >= sea):
		row -= 1
	player.position = Vector3(column, 0, row) * world.get_pixel_metres()
	player.position.y = heights[row] * world.get_height_metres() + 1


## A ball for what is grey, and else a cone. Both stand half in the ground, so they fit any slope.
static func _figure(rule: Dictionary) -> Mesh:
	var cone := CylinderMesh.new()
	cone.top_radius = 0
	cone.bottom_radius = 6
	cone.height = 24
	cone.rings = 0
	cone.radial_segments = 7
	var ball := SphereMesh.new()
	ball.radius = 2
	ball.height = 3
	ball.rings = 3
	ball.radial_segments = 6
	var figure: PrimitiveMesh = ball if rule.color.s < 0.2 else cone
	figure.material = _material(rule.color)
	return figure


static func _material(colour: Color) -> StandardMaterial3D:
	var material := StandardMaterial3D.new()
	material.albedo_color = colour
	material.metallic_specular = 0.1
	material.texture_repeat = false
	return material
