extends SceneTree
## The argument is the folder of fixtures, or "bench" for the time of a chunk; see
## docs/performance.md.

var _failures := 0


func _initialize() -> void:
	var argument := OS.get_cmdline_user_args()[0]
	if argument == "bench":
		_bench()
	else:
		_gives_the_frozen_worlds(argument)
		_edits_and_stores_a_recipe()
		_gives_chunks()
		_refuses_bad_input()
		_cancels_a_bake()
		_prepares_ground_ahead()
		await _runs_the_manual(argument.path_join("../../docs/godot.md"))
		await _stands_on_an_exported_level()
		await _walks_through_the_demo()
		print("Godot: %d failures" % _failures)
	quit(_failures)


func _expect(holds: bool, what: String) -> void:
	if not holds:
		_failures += 1
		printerr("failed: " + what)


## FNV-1a.
func _checksum(bytes: PackedByteArray) -> String:
	var sum := -0x340d631b7bdddcdb
	for byte in bytes:
		sum = (sum ^ byte) * 0x100000001b3
	return String.num_uint64(sum, 16).lpad(16, "0")


func _small_island() -> StrataWorld:
	var world := StrataWorld.new()
	world.load_preset("island")
	world.set_setting("world.size", Vector2i(128, 128))
	world.set_setting("erosion.resolution", 128)
	return world


func _gives_the_frozen_worlds(fixtures: String) -> void:
	for name: String in ["format-1", "version-0.2", "typed-0.2"]:
		var folder := fixtures.path_join(name)
		for line in FileAccess.get_file_as_string(folder + "/checksums.txt").strip_edges().split("\n"):
			var world := StrataWorld.new()
			var words := PackedStringArray([line.get_slice(" ", 0)])
			world.load_recipe(folder.path_join(words[0]))
			var region := Rect2i(Vector2i.ZERO, world.get_setting("world.size")).grow(8)
			for field: String in ["height", "temperature", "moisture"]:
				words.append(_checksum(world.get_values(field, region).to_byte_array()))
			words.append(_checksum(world.get_bytes("biome", region)))
			_expect(" ".join(words) == line, line)


func _edits_and_stores_a_recipe() -> void:
	var world := _small_island()
	var before := world.text
	for row in world.get_settings():
		_expect(world.set_setting(row.key, world.get_setting(row.key)), row.key)
	_expect(world.text == before, "takes its own values back")
	_expect(world.get_list_settings("label").any(func(row: Dictionary) -> bool: return row.least == -90), "describes a list")
	var shown := world.get_property_list().map(func(row: Dictionary) -> String: return row.name)
	_expect("erosion/strength" in shown and "biome/Sea/color" in shown, "shows its settings")
	world.set("world/seed", "Łódź 🌳")
	ResourceSaver.save(world, "res://stored.tres")
	var stored: StrataWorld = ResourceLoader.load("res://stored.tres", "", ResourceLoader.CACHE_MODE_IGNORE)
	DirAccess.remove_absolute("res://stored.tres")
	_expect(stored.text == world.text and stored.get("world/seed") == "Łódź 🌳", "is stored")
	_expect(world.export_files("res://exported.png", {"map": "height", "bits": 8}), "exports")
	_expect(DirAccess.remove_absolute("res://exported.png") == OK, "exports a file")


func _gives_chunks() -> void:
	var world := _small_island()
	var region := Rect2i(0, 0, 129, 129)
	var height := world.get_image("height", region).get_pixel(64, 60).r
	var arrays := world.get_mesh(region).surface_get_arrays(0)
	var corners: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var wanted := Vector3(64, 0, 60) * world.get_pixel_metres() + Vector3.UP * height * world.get_height_metres()
	_expect(corners[60 * 129 + 64].is_equal_approx(wanted), "the mesh lies on the heights")
	var order: PackedInt32Array = arrays[Mesh.ARRAY_INDEX]
	_expect(Plane(corners[order[0]], corners[order[1]], corners[order[2]]).normal.y > 0, "it faces up")
	_expect(world.get_picture("biome", region).get_pixel(0, 0).is_equal_approx(world.get_legend()[0].color), "colours")
	_expect(world.get_water(region).get_surface_count() == 1, "water")
	_expect(world.get_objects(region).size() > 100 and world.get_rivers(region).size() > 1, "objects and rivers")
	for map in world.get_maps():
		_expect(world.get_image(map.name, Rect2i(60, 60, 3, 2)).get_size() == Vector2i(3, 2), map.name)
	var shader := Shader.new()
	shader.code = "shader_type canvas_item;\nuniform float zoom;\n%svoid fragment() { COLOR.r = strata_height(UV * zoom); }" % world.get_shader()
	_expect(shader.get_shader_uniform_list().size() == 1, "Godot reads the shader")


func _refuses_bad_input() -> void:
	var world := _small_island()
	var before := world.text
	Engine.print_error_messages = false
	var refused := [
		not world.set_setting("world.depth", 0),
		not world.set_setting("bands.height.beach", 1.0),
		not world.load_recipe("res://none.toml"),
		world.get_values("biome", Rect2i(0, 0, 2, 2)).is_empty(),
		world.get_image("hieght", Rect2i(0, 0, 2, 2)) == null,
		world.get_image("height", Rect2i(0, 0, 1 << 20, 1 << 20)) == null,
		world.get_mesh(Rect2i()) == null,
	]
	Engine.print_error_messages = true
	_expect(false not in refused and world.text == before, "refuses: %s" % [refused])


func _cancels_a_bake() -> void:
	var world := StrataWorld.new()
	world.load_preset("alpine")
	var worker := Thread.new()
	worker.start(world.bake)
	while world.get_progress() == 0:
		OS.delay_msec(1)
	Engine.print_error_messages = false
	world.cancel()
	var baked: bool = worker.wait_to_finish()
	Engine.print_error_messages = true
	_expect(not baked, "cancels")


func _prepares_ground_ahead() -> void:
	var world := StrataWorld.new()
	world.load_preset("endless")
	world.set_setting("erosion.resolution", 128)
	var ahead := Rect2i(1_000_000_000, -1_000_000_000, 65, 65)
	_expect(not world.prepare(ahead), "new ground is not ready")
	while not world.prepare(ahead):
		OS.delay_msec(5)
	_expect(world.get_mesh(ahead).get_faces().size() == 6 * 64 * 64, "ground that was prepared")


func _runs_the_manual(page: String) -> void:
	var script := GDScript.new()
	script.source_code = FileAccess.get_file_as_string(page).get_slice("```gdscript", 1).get_slice("```", 0)
	script.reload()
	var example: Node3D = script.new()
	root.add_child(example)
	await process_frame
	_expect(example.get_child(0).mesh.get_faces().size() == 6 * 64 * 64, "the manual's chunk")
	example.free()


## An oblong region in tiles, whose scene uses nothing of the add-on.
func _stands_on_an_exported_level() -> void:
	var world := StrataWorld.new()
	world.load_preset("island")
	world.set_setting("erosion.resolution", 128)
	world.set_setting("feature", '[[feature]]\nkind = "pad"\npath = "0.29,0.7 0.31,0.7 0.31,0.72 0.29,0.72"')
	var region := Rect2i(200, 650, 300, 140)
	var folder := DirAccess.create_temp("strata")
	world.export_files(folder.get_current_dir(), {"target": "godot", "region": "200,650,300,140", "tiles": "2x1"})
	var level: Node3D = load(folder.get_current_dir().path_join("level.tscn")).instantiate()
	level.position = Vector3(50, -300, 70)
	root.add_child(level)
	for step in 30:
		await physics_frame
	var player: CharacterBody3D = level.get_node("Player")
	var pad: Vector3 = get_first_node_in_group("pad").curve.get_point_position(0)
	_expect(player.is_on_floor() and absf(player.position.y - pad.y) < 0.05, "stands on the pad")
	var heights := world.get_values("height", region)
	var worst := 0.0
	for i in range(0, heights.size(), 41):
		var sample := Vector3(i % region.size.x, 0, floori(1.0 * i / region.size.x))
		var inside := sample.clamp(Vector3(0.001, 0, 0.001), Vector3(region.size.x - 1.001, 0, region.size.y - 1.001))
		var at := level.position + inside * world.get_pixel_metres() + Vector3.UP * heights[i] * world.get_height_metres()
		var ray := PhysicsRayQueryParameters3D.create(at + Vector3.UP, at + Vector3.DOWN, -1, [player.get_rid()])
		worst = maxf(worst, at.distance_to(level.get_world_3d().direct_space_state.intersect_ray(ray).get("position", Vector3.INF)))
	_expect(worst < 0.05, "the level collides %f m from its ground" % worst)
	_expect(level.get_node("Water").mesh.get_aabb().size.x > 1000, "the level's water")
	var objects := 0
	for block: MultiMeshInstance3D in level.find_children("*", "MultiMeshInstance3D", true, false):
		objects += block.multimesh.instance_count
	_expect(objects > 100 and objects == world.get_objects(region).size(), "the level's objects")
	level.free()


## Runs inland through more than a chunk, and is never under the ground.
func _walks_through_the_demo() -> void:
	var demo: Node3D = load("res://demo/demo.tscn").instantiate()
	root.add_child(demo)
	await process_frame
	var player: CharacterBody3D = demo.get_node("Player")
	var world: StrataWorld = demo.get_node("Terrain").world
	for key: Key in [KEY_W, KEY_SHIFT]:
		var press := InputEventKey.new()
		press.physical_keycode = key
		press.pressed = true
		Input.parse_input_event(press)
	var goal := player.position.z - 300
	var deepest := 0.0
	var steps := 0
	var on_floor := 0
	while player.position.z > goal and steps < 3000:
		await physics_frame
		steps += int(player.is_physics_processing())
		on_floor += int(player.is_on_floor())
		var pixel := Vector2i((Vector2(player.position.x, player.position.z) / world.get_pixel_metres()).floor())
		var ground: float = Array(world.get_values("height", Rect2i(pixel, Vector2i(2, 2)))).min()
		deepest = maxf(deepest, ground * world.get_height_metres() - player.position.y)
	_expect(player.position.z <= goal and on_floor > 100 and deepest < 0.1, "walks: %s, %f m deep" % [player.position, deepest])
	demo.free()


func _bench() -> void:
	var world := StrataWorld.new()
	world.threads = 1
	var times: Array[int] = []
	for chunk in 2000:
		var start := Time.get_ticks_usec()
		world.get_values("height", Rect2i(256 * (chunk % 16), 0, 256, 256))
		times.append(Time.get_ticks_usec() - start)
	print(times.min())
