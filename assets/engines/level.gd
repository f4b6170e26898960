## Builds a level from the files that Strata exported beside this script. Attach it to a Node3D in
## a project that has the Terrain3D add-on. Each export replaces it, so make changes in a script
## that extends it.
extends Node3D

## One for each of MATERIALS; any that are missing are flat colours.
@export var textures: Array[Texture2D] = []
## By the name of a scatter rule; any that are missing are plain shapes.
@export var meshes: Dictionary = {}

var terrain: Terrain3D


func _ready() -> void:
	add_terrain()
	add_water()
	add_features()
	add_objects()


func beside(file: String) -> String:
	var script: Script = get_script()
	while script.get_base_script():
		script = script.get_base_script()
	return script.resource_path.get_base_dir().path_join(file)


func add_terrain() -> void:
	terrain = Terrain3D.new()
	terrain.free_editor_textures = false
	add_child(terrain)
	terrain.region_size = REGION_SIZE
	for tile: String in TILES:
		var heights := Terrain3DUtil.load_image(beside("height%s.exr" % tile))
		var control := Terrain3DUtil.load_image(beside("control%s.exr" % tile))
		terrain.data.import_images([heights, control, null], TILES[tile], 0.0, UNIT)
	terrain.vertex_spacing = VERTEX_SPACING
	# Terrain3D renamed it after 1.0.
	var setter := "set_texture_asset" if terrain.assets.has_method("set_texture_asset") else "set_texture"
	for id in MATERIALS.size():
		var asset := Terrain3DTextureAsset.new()
		asset.name = MATERIALS[id][0]
		asset.albedo_texture = textures[id] if id < textures.size() else flat(MATERIALS[id][1])
		terrain.assets.call(setter, id, asset)
	terrain.material.world_background = Terrain3DMaterial.NONE
	terrain.material.show_checkered = false


func flat(color: String) -> Texture2D:
	var image := Image.create_empty(64, 64, true, Image.FORMAT_RGBA8)
	image.fill(Color(color))
	return ImageTexture.create_from_image(image)


func plain(color: Color) -> Material:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	material.cull_mode = BaseMaterial3D.CULL_DISABLED
	if color.a < 1:
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		material.roughness = 0.2
	return material


func add_water() -> void:
	var water: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(beside("water.json")))
	var corners := PackedVector3Array()
	# Islands need no holes, since they stand above the surface.
	for body: Dictionary in water.seas + water.lakes:
		var ring := PackedVector2Array(body.outline.map(func(p): return Vector2(p[0], p[2])))
		for index in Geometry2D.triangulate_polygon(ring):
			corners.append(Vector3(ring[index].x, body.level, ring[index].y))
	for river: Dictionary in water.rivers:
		var line: Array = river.points.map(func(p): return Vector3(p[0], p[1], p[2]))
		var last := []
		for i in line.size():
			var along: Vector3 = line[mini(i + 1, line.size() - 1)] - line[maxi(i - 1, 0)]
			var side: Vector3 = along.cross(Vector3.UP).normalized() * river.widths[i] / 2
			var banks := [line[i] - side, line[i] + side]
			if last:
				corners.append_array([last[0], banks[0], last[1], last[1], banks[0], banks[1]])
			last = banks
	if corners.is_empty():
		return
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_normal(Vector3.UP)
	for corner in corners:
		surface.add_vertex(corner)
	var node := MeshInstance3D.new()
	node.name = "Water"
	node.mesh = surface.commit()
	node.material_override = plain(Color(0.13, 0.36, 0.55, 0.8))
	add_child(node)


## A Path3D for each, in the group of its kind: "pad", "road", "bridge", "river", "lake" or "border".
func add_features() -> void:
	if not FileAccess.file_exists(beside("features.json")):
		return
	var all: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(beside("features.json")))
	for feature: Dictionary in all.features:
		var path := Path3D.new()
		var kind: String = feature.kind
		path.name = feature.name if feature.name and kind != "bridge" else kind.capitalize()
		path.curve = Curve3D.new()
		var points: Array = feature.points + (feature.points.slice(0, 1) if feature.has("level") else [])
		for point: Array in points:
			path.curve.add_point(Vector3(point[0], point[1], point[2]))
		path.set_meta("width", feature.get("width", 0.0))
		path.add_to_group(kind)
		add_child(path, true)
		if kind == "bridge":
			path.add_child(deck(feature.width))


## A slab that follows its parent's curve, and can be walked on.
func deck(width: float) -> CSGPolygon3D:
	var slab := CSGPolygon3D.new()
	slab.name = "Deck"
	slab.mode = CSGPolygon3D.MODE_PATH
	slab.path_node = ^".."
	slab.path_local = true
	slab.path_interval = width / 3
	var top := 0.03 * UNIT
	var bottom := -width / 10
	slab.polygon = PackedVector2Array([
		Vector2(-width / 2, bottom), Vector2(-width / 2, top), Vector2(width / 2, top), Vector2(width / 2, bottom)
	])
	slab.material = plain(Color(0.55, 0.45, 0.34))
	slab.use_collision = true
	return slab


func stand_in(color: String, figure: String) -> Mesh:
	var size: Vector2 = {
		"tree": Vector2(5, 12), "conifer": Vector2(4, 16), "bush": Vector2(2, 3), "rock": Vector2(2.5, 3)
	}[figure]
	var shape := CylinderMesh.new()
	shape.radial_segments = 6
	shape.rings = 0
	shape.bottom_radius = size.x
	shape.top_radius = 0.0 if figure == "conifer" else size.x / 2
	shape.height = size.y
	var surface := SurfaceTool.new()
	surface.append_from(shape, 0, Transform3D(Basis(), Vector3.UP * size.y * 0.4))
	surface.set_material(plain(Color(color)))
	return surface.commit()


func add_objects() -> void:
	if OBJECTS.is_empty():
		return
	var places := {}
	for tile: String in TILES:
		var table := FileAccess.open(beside("objects%s.csv" % tile), FileAccess.READ)
		table.get_line()
		while table.get_position() < table.get_length():
			var cells := table.get_csv_line()
			var turn := Basis(Vector3.UP, deg_to_rad(float(cells[4]))) * (float(cells[5]) * UNIT)
			var place := Vector3(float(cells[1]), float(cells[2]), float(cells[3]))
			places.get_or_add(cells[0], []).append(Transform3D(turn, place))
	for rule: Array in OBJECTS:
		# A name that starts like a formula has an apostrophe before it.
		var key: String = rule[0] if places.has(rule[0]) else "'" + rule[0]
		var all: Array = places.get(key, [])
		places.erase(key)
		var node := MultiMeshInstance3D.new()
		node.name = rule[0]
		node.multimesh = MultiMesh.new()
		node.multimesh.transform_format = MultiMesh.TRANSFORM_3D
		node.multimesh.mesh = meshes.get(rule[0], stand_in(rule[1], rule[2]))
		node.multimesh.instance_count = all.size()
		for i in all.size():
			node.multimesh.set_instance_transform(i, all[i])
		add_child(node)
