@tool
extends Node3D
## Builds a level from the files that Strata exported beside this script, in the editor and in the
## game. Each export replaces it, so make changes in a script that extends it.

const Ground := preload("ground.gd")
## The longest side of a texture.
const MOST_SAMPLES := 16384

## Is put on the first pad, or else on gentle land near the middle.
@export var player: Node3D
## One for each of MATERIALS; any that are missing are grained colours.
@export var textures: Array[Texture2D] = []
## How wide each of them lies on the ground.
@export var texture_size := 4.0
## By the name of a scatter rule; any that are missing are plain shapes.
@export var meshes: Dictionary = {}

var terrain: Ground

var _heights: Image
var _water: Dictionary
var _pads: Array[Vector3] = []
## What the shaders of the ground and of the water both need.
var _uniforms := {}


func _ready() -> void:
	if maxi(SAMPLES.x, SAMPLES.y) > MOST_SAMPLES:
		push_error("level.gd takes %d samples a side; export at a lower resolution" % MOST_SAMPLES)
		return
	_heights = read_map("height", "exr", Image.FORMAT_RF)
	_water = read_json("water.json")
	_uniforms = {
		"heights": ImageTexture.create_from_image(_heights),
		"soil": pattern(FastNoiseLite.TYPE_SIMPLEX_SMOOTH),
		"spacing": VERTEX_SPACING,
		"unit": UNIT,
	}
	add_terrain()
	add_water()
	add_features()
	add_objects()
	if player:
		place_player()


func beside(file: String) -> String:
	var script: Script = get_script()
	while script.get_base_script():
		script = script.get_base_script()
	return script.resource_path.get_base_dir().path_join(file)


func read_json(file: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(beside(file)))


## All tiles of a map as one image.
func read_map(stem: String, extension: String, format: Image.Format) -> Image:
	var whole := Image.create_empty(SAMPLES.x, SAMPLES.y, false, format)
	for tile: String in TILES:
		var file := beside("%s%s.%s" % [stem, tile, extension])
		# An exported game has only what Godot imported.
		var image: Image = (
			Image.load_from_file(ProjectSettings.globalize_path(file))
			if FileAccess.file_exists(file) and OS.has_feature("editor")
			else load(file).get_image()
		)
		image.decompress()
		image.convert(format)
		whole.blit_rect(image, Rect2i(Vector2i.ZERO, image.get_size()), TILES[tile])
	whole.generate_mipmaps()
	return whole


## The ground at one of the heightmap's samples.
func ground_at(sample: Vector2i) -> Vector3:
	var at := CORNER + Vector2(sample) * VERTEX_SPACING
	return Vector3(at.x, _heights.get_pixelv(sample).r * UNIT, at.y)


func add_terrain() -> void:
	terrain = Ground.new()
	terrain.name = "Terrain"
	terrain.position = Vector3(CORNER.x, 0, CORNER.y)
	terrain.build(_heights, VERTEX_SPACING, UNIT)
	var weights: Array[Image] = []
	var albedos: Array[Image] = []
	var grains := PackedVector2Array()
	var side := 4
	for texture: Texture2D in textures:
		side = maxi(side, texture.get_width() if texture else 0)
	for id: int in MATERIALS.size():
		if id % 4 == 0:
			weights.append(read_map("materials_%d" % (weights.size() + 1), "png", Image.FORMAT_RGBA8))
		var own: Texture2D = textures[id] if id < textures.size() else null
		var color := Color(MATERIALS[id][1])
		albedos.append(albedo(own, color, side))
		# Snow and sand are smoother than what is dark.
		var soil := Vector2(clampf(2.2 - 2 * color.v, 0, 1), 0)
		grains.append(Vector2.ZERO if own else Vector2(0.2, 1) if MATERIALS[id][2] else soil)
	dress(terrain.material, {
		"normals": ImageTexture.create_from_image(read_map("normal", "png", Image.FORMAT_RG8)),
		"weights": layers(weights),
		"material_count": MATERIALS.size(),
		"albedos": layers(albedos),
		"texture_size": texture_size,
		"grains": grains,
		"stone": pattern(FastNoiseLite.TYPE_CELLULAR),
	})
	add_child(terrain)


func dress(material: ShaderMaterial, uniforms: Dictionary) -> void:
	uniforms.merge(_uniforms)
	for key: String in uniforms:
		material.set_shader_parameter(key, uniforms[key])


func layers(images: Array[Image]) -> Texture2DArray:
	var array := Texture2DArray.new()
	array.create_from_images(images)
	return array


func albedo(texture: Texture2D, color: Color, side: int) -> Image:
	var image := Image.create_empty(side, side, false, Image.FORMAT_RGBA8)
	image.fill(color)
	if texture:
		image.copy_from(texture.get_image())
		image.decompress()
		image.convert(Image.FORMAT_RGBA8)
		image.resize(side, side)
	image.generate_mipmaps()
	return image


## Noise that tiles: its slope both ways, and two tones.
func pattern(type: FastNoiseLite.NoiseType) -> Texture2D:
	const SIDE := 256
	var noise := FastNoiseLite.new()
	noise.noise_type = type
	noise.frequency = 0.03
	noise.fractal_gain = 0.65
	var tones := noise.get_seamless_image(SIDE, SIDE)
	var image := Image.create_empty(SIDE, SIDE, false, Image.FORMAT_RGBA8)
	for y: int in SIDE:
		for x: int in SIDE:
			var here := tones.get_pixel(x, y).r
			var east := tones.get_pixel((x + 1) % SIDE, y).r - here
			var south := tones.get_pixel(x, (y + 1) % SIDE).r - here
			var other := tones.get_pixel(y, (x + 100) % SIDE).r
			image.set_pixel(x, y, Color(0.5 + 2 * east, 0.5 + 2 * south, here, other).clamp())
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)


func plain(color: Color) -> StandardMaterial3D:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	material.metallic_specular = 0
	return material


func add_water() -> void:
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_normal(Vector3.UP)
	surface.set_uv(Vector2.ZERO)
	# Islands need no holes, since they stand above the surface.
	for body: Dictionary in _water.seas + _water.lakes:
		var ring := outline_of(body)
		# A sea with all the land inside it goes on to the horizon.
		if ring.size() == 4 and ring[0].distance_to(ring[2]) > 0.99 * SAMPLES.length() * VERTEX_SPACING:
			var middle := (ring[0] + ring[2]) / 2
			ring = Transform2D(0, Vector2.ONE * 20, 0, middle * -19) * ring
		for index: int in Geometry2D.triangulate_polygon(ring):
			surface.add_vertex(Vector3(ring[index].x, body.level, ring[index].y))
	for river: Dictionary in _water.rivers:
		add_river(surface, river)
	var node := MeshInstance3D.new()
	node.name = "Water"
	node.mesh = surface.commit()
	node.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	var material := ShaderMaterial.new()
	material.shader = preload("water.gdshader")
	dress(material, {"corner": CORNER})
	node.material_override = material
	add_child(node)


func outline_of(body: Dictionary) -> PackedVector2Array:
	return PackedVector2Array(body.outline.map(func(p: Array) -> Vector2: return Vector2(p[0], p[2])))


func line_of(points: Array) -> PackedVector3Array:
	return PackedVector3Array(points.map(func(p: Array) -> Vector3: return Vector3(p[0], p[1], p[2])))


func add_river(surface: SurfaceTool, river: Dictionary) -> void:
	var line := line_of(river.points)
	var sides := PackedVector3Array()
	for i: int in line.size():
		var along := line[mini(i + 1, line.size() - 1)] - line[maxi(i - 1, 0)]
		sides.append(along.cross(Vector3.UP).normalized() * river.widths[i] / 2)
	for i: int in line.size() - 1:
		# Each is a step along the river, and a bank.
		for corner: Array in [[0, -1], [1, -1], [0, 1], [0, 1], [1, -1], [1, 1]]:
			var at: int = i + corner[0]
			surface.set_uv(Vector2(corner[1], river.depths[at] / UNIT))
			surface.add_vertex(line[at] + sides[at] * corner[1])


## A Path3D for each, in the group of its kind: "pad", "road", "bridge", "river", "lake" or "border".
func add_features() -> void:
	if not FileAccess.file_exists(beside("features.json")):
		return
	for feature: Dictionary in read_json("features.json").features:
		var path := Path3D.new()
		var kind: String = feature.kind
		path.name = feature.name if feature.name and kind != "bridge" else kind.capitalize()
		path.curve = Curve3D.new()
		var line := line_of(feature.points)
		var sum := Vector3.ZERO
		for point: Vector3 in line:
			path.curve.add_point(point)
			sum += point
		if feature.has("level"):
			path.curve.add_point(line[0])
		path.set_meta("width", feature.get("width", 0.0))
		path.add_to_group(kind)
		add_child(path, true)
		if kind == "bridge":
			path.add_child(deck(feature.width))
		elif kind == "pad":
			_pads.append(sum / line.size())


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


func stand_in(color: Color, figure: String) -> Mesh:
	# Each part is a ball or a cone: its middle, its radius and its height.
	var parts: Array = {
		"tree": [[Vector3(0, 8.5, 0), 3.8, 7], [Vector3(2.4, 6, 0.8), 2.8, 5], [Vector3(-2, 6.3, -1.2), 3, 5]],
		"conifer": [[Vector3(0, 6, 0), 3.6, 7], [Vector3(0, 9.5, 0), 2.8, 6.5], [Vector3(0, 13, 0), 1.9, 6]],
		"bush": [[Vector3(0, 0.9, 0), 1.5, 2.8], [Vector3(1.2, 0.5, 0.4), 1.1, 2]],
		"rock": [[Vector3(0, 0.4, 0), 2, 3], [Vector3(1.5, 0, 0.7), 1.3, 2.2]],
	}[figure]
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_smooth_group(-1)
	if figure == "tree" or figure == "conifer":
		add_part(surface, cone(0.5, 10), Vector3.UP * 4, Color(0.36, 0.27, 0.19))
	for part: Array in parts:
		var shape := cone(part[1], part[2]) if figure == "conifer" else ball(part[1], part[2])
		add_part(surface, shape, part[0], color)
	surface.generate_normals()
	var material := plain(Color.WHITE)
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	surface.set_material(material)
	return surface.commit()


func add_part(surface: SurfaceTool, shape: Mesh, middle: Vector3, color: Color) -> void:
	for corner: Vector3 in shape.get_faces():
		# Lighter towards its top.
		surface.set_color(color * (1.05 + 0.4 * corner.y / shape.get_aabb().size.y))
		surface.add_vertex(middle + corner)


func cone(radius: float, height: float) -> Mesh:
	var shape := CylinderMesh.new()
	shape.radial_segments = 7
	shape.rings = 0
	shape.top_radius = 0
	shape.bottom_radius = radius
	shape.height = height
	return shape


func ball(radius: float, height: float) -> Mesh:
	var shape := SphereMesh.new()
	shape.radial_segments = 6
	shape.rings = 3
	shape.radius = radius
	shape.height = height
	return shape


func add_objects() -> void:
	if OBJECTS.is_empty():
		return
	# By name and by block, so that Godot can skip those which are out of sight.
	var places := {}
	var block := SAMPLES.length() * VERTEX_SPACING / 20
	for tile: String in TILES:
		var table := FileAccess.open(beside("objects%s.csv" % tile), FileAccess.READ)
		table.get_line()
		while table.get_position() < table.get_length():
			var cells := table.get_csv_line()
			var turn := Basis(Vector3.UP, deg_to_rad(float(cells[4]))) * (float(cells[5]) * UNIT)
			var place := Vector3(float(cells[1]), float(cells[2]), float(cells[3]))
			var blocks: Dictionary = places.get_or_add(cells[0], {})
			blocks.get_or_add(Vector2i(Vector2(place.x, place.z) / block), []).append(Transform3D(turn, place))
	for rule: Array in OBJECTS:
		# A name that starts like a formula has an apostrophe before it.
		var key: String = rule[0] if places.has(rule[0]) else "'" + rule[0]
		var kind := Node3D.new()
		kind.name = rule[0]
		add_child(kind)
		var mesh: Mesh = meshes.get(rule[0], stand_in(Color(rule[1]), rule[2]))
		for all: Array in places.get(key, {}).values():
			kind.add_child(copies(mesh, all, not meshes.has(rule[0])))
		places.erase(key)


func copies(mesh: Mesh, places: Array, tinted: bool) -> MultiMeshInstance3D:
	var node := MultiMeshInstance3D.new()
	node.multimesh = MultiMesh.new()
	node.multimesh.transform_format = MultiMesh.TRANSFORM_3D
	node.multimesh.mesh = mesh
	node.multimesh.use_colors = tinted
	node.multimesh.instance_count = places.size()
	for i: int in places.size():
		node.multimesh.set_instance_transform(i, places[i])
		if tinted:
			var tint := Color(1.05 + 0.15 * sin(i * 2.4), 1, 1) * (0.95 + 0.15 * sin(i * 1.3))
			node.multimesh.set_instance_color(i, tint)
	return node


## It faces the highest ground.
func place_player() -> void:
	const TRIES := 24
	var lakes: Array = _water.lakes.map(outline_of)
	var middle := CORNER + SAMPLES * VERTEX_SPACING / 2
	var summit := Vector3.DOWN * INF
	var start := Vector3.ZERO
	var least := INF
	for row: int in TRIES:
		for column: int in TRIES:
			var sample := Vector2i((Vector2(column, row) + Vector2.ONE / 2) * Vector2(SAMPLES - Vector2i.ONE) / TRIES)
			var here := ground_at(sample)
			var on_map := Vector2(here.x, here.z)
			var wet: bool = _water.sea_level != null and here.y < _water.sea_level
			for lake: PackedVector2Array in lakes:
				wet = wet or Geometry2D.is_point_in_polygon(on_map, lake)
			var rise := absf(ground_at(sample + Vector2i.RIGHT).y - here.y)
			rise += absf(ground_at(sample + Vector2i.DOWN).y - here.y)
			var cost := (rise + on_map.distance_to(middle) / SAMPLES.length()) / VERTEX_SPACING + 100 * int(wet)
			summit = here if here.y > summit.y else summit
			if cost < least:
				least = cost
				start = here
	start = _pads[0] if _pads else start
	player.global_position = to_global(start + Vector3.UP * 0.1)
	var way := global_basis * (start - summit)
	player.global_rotation.y = atan2(way.x, way.z)
