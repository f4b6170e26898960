@tool
class_name StrataWorld
extends Resource
## A Strata recipe, and the seamless world that it makes.
##
## A region is a [Rect2i] of samples, of which there are [code]scale[/code] to a map pixel. Any
## thread may sample. A method that fails pushes an error, and gives false, null or an empty array.

const _IMAGE_FORMATS: Dictionary[int, Image.Format] = {
	1: Image.FORMAT_RF, 2: Image.FORMAT_R8, 3: Image.FORMAT_RGB8, 4: Image.FORMAT_RGBA8
}
const _FLOAT := 1
const _RGB := 3

## The whole recipe as TOML. It is what the resource stores, so a game needs no other file.
@export_storage var text: String:
	get:
		return _text
	set(value):
		_take(_core.parse(value))

## How many threads one call uses; 0 is every core.
var threads := 0:
	set(value):
		if _checked(_core.renew_job(value)):
			threads = value

var _core := StrataCore.new()
var _text: String = _core.preset("continents")
## The rows of [method get_settings], by the names that the inspector has for them.
var _rows: Dictionary[StringName, Dictionary] = {}


func _init() -> void:
	threads = 0
	_list_rows()


## Replaces the recipe by a built-in one.
func load_preset(name: String) -> bool:
	return _take(_core.preset(name))


## Replaces the recipe by that of a TOML file, or of a PNG that Strata exported.
func load_recipe(path: String) -> bool:
	# In an exported game, only Godot can read res://.
	if path.get_extension() == "toml" and FileAccess.file_exists(path):
		return _take(_core.parse(FileAccess.get_file_as_string(path)))
	return _take(_core.open(ProjectSettings.globalize_path(path)))


## Every key, with its type, group, label, help, unit, choices and range.
func get_settings() -> Array[Dictionary]:
	return _dictionaries(_core.settings())


## The same for the keys of the tables of a list, such as "scatter".
func get_list_settings(list: String) -> Array[Dictionary]:
	return _dictionaries(_core.list_settings(list))


## A size is a [Vector2i], and a list, such as "scatter", is its TOML tables.
func get_setting(key: String) -> Variant:
	var value: Variant = _checked(_core.read(key))
	if value == null:
		return null
	var words: String = value
	match _rows.get(_property_of(key), {}).get("type"):
		"flag":
			return words == "true"
		"integer":
			return words.to_int()
		"real":
			return words.to_float()
		"size":
			return Vector2i(words.get_slice("x", 0).to_int(), words.get_slice("x", 1).to_int())
		"color":
			return Color(words)
	return words


## As [code]--set[/code]. A value that would leave the recipe invalid changes nothing.
func set_setting(key: String, value: Variant) -> bool:
	return _take(_core.write(key, _as_text(value)))


## Makes the world now, and not when it is first sampled. Erosion may take seconds, so call it on a
## thread. After an edit, the bakes that still fit are reused.
func bake() -> bool:
	return _checked(_core.measures()) != null


## Whether the region can be sampled without waiting for a bake. If not, the world starts on it in
## the background, the last region asked for first. Only an endless world ever says no. Once the
## world is made, it never blocks.
func prepare(region: Rect2i, scale := 1.0) -> bool:
	return _checked(_core.prepare(region, scale)) == true


## Of the last slow work, from 0 to 1.
func get_progress() -> float:
	return _core.progress()


## Makes the work that other threads are doing fail soon.
func cancel() -> void:
	_core.cancel(threads)


## Heights below this lie under the sea.
func get_sea_level() -> float:
	return _measure("sea_level")


func get_pixel_metres() -> float:
	return _measure("pixel_metres")


## How far height 1 lies above height 0.
func get_height_metres() -> float:
	return _measure("height_metres")


## The [code]name[/code] and the [code]help[/code] of each map.
func get_maps() -> Array[Dictionary]:
	var maps: Array[Dictionary] = []
	for row in _dictionaries(_core.maps()):
		maps.append({name = row.name, help = row.help})
	return maps


## The [code]name[/code] and the [code]color[/code] of each index; for "objects", of each rule.
func get_legend(map := "biome") -> Array[Dictionary]:
	var legend: Array[Dictionary] = []
	for row in _dictionaries(_core.legend(map)):
		legend.append({name = row.name, color = Color.hex(row.rgb << 8 | 0xff)})
	return legend


## A map of values from 0 to 1, such as "height", in rows with the northern row first.
func get_values(map: String, region: Rect2i, scale := 1.0) -> PackedFloat32Array:
	var format: Variant = _checked(_core.format(map))
	if format == _FLOAT:
		var values: Variant = _checked(_core.floats(region, scale, map, 0.0, format))
		if values != null:
			return values
	elif format != null:
		push_error("Strata: the map %s holds no values; use get_bytes or get_image" % map)
	return PackedFloat32Array()


## Any map as it lies in memory, such as the indices of "biome". Weights reach
## [param soft_borders] map pixels past a border.
func get_bytes(map: String, region: Rect2i, scale := 1.0, soft_borders := 0.0) -> PackedByteArray:
	var format: Variant = _checked(_core.format(map))
	return _bytes(region, scale, map, soft_borders, format) if format else PackedByteArray()


## The same as an image: RF for values, R8 for indices or one weight, RGB8 or RGBA8.
func get_image(map: String, region: Rect2i, scale := 1.0, soft_borders := 0.0) -> Image:
	var format: Variant = _checked(_core.format(map))
	return _image(region, scale, map, soft_borders, format) if format else null


## A map in the explorer's colours.
func get_picture(map: String, region: Rect2i, scale := 1.0) -> Image:
	return _image(region, scale, map, 0.0, _RGB)


## The ground in metres from the region's first sample, with UVs for a picture of the same region.
## With [param max_error] above 0, it has as few triangles as keep it within that many metres.
func get_mesh(region: Rect2i, scale := 1.0, max_error := 0.0) -> ArrayMesh:
	return _mesh(_core.mesh(region, scale, max_error))


## The sea, the lakes and the rivers over that ground. It has no surface where all is dry.
func get_water(region: Rect2i, scale := 1.0) -> ArrayMesh:
	return _mesh(_core.water(region, scale))


## Trees and rocks: the [code]rule[/code] of each, and its [code]transform[/code] in metres from
## the map's north-west corner.
func get_objects(region: Rect2i, scale := 1.0) -> Array[Dictionary]:
	var objects: Array[Dictionary] = []
	for at in _dictionaries(_core.objects(region, scale)):
		var turned: Basis = Basis(Vector3.UP, deg_to_rad(at.rotation)) * at.scale
		objects.append({rule = at.rule, transform = Transform3D(turned, Vector3(at.x, at.y, at.z))})
	return objects


## Points downstream, each with its [code]river[/code], and its [code]position[/code],
## [code]width[/code] and [code]depth[/code] in metres.
func get_rivers(region: Rect2i, scale := 1.0) -> Array[Dictionary]:
	var points: Array[Dictionary] = []
	for at in _dictionaries(_core.rivers(region, scale)):
		var place := Vector3(at.x, at.y, at.z)
		points.append({river = at.river, position = place, width = at.width, depth = at.depth})
	return points


## Each has its [code]kind[/code], such as "road" or "bridge", its place in the recipe as
## [code]feature[/code], and its [code]width[/code] and [code]curve[/code] in metres.
func get_features(region: Rect2i, scale := 1.0) -> Array[Dictionary]:
	const KINDS := ["pad", "road", "river", "lake", "border", "bridge"]
	var lines: Array[Dictionary] = []
	for at in _dictionaries(_core.features(region, scale)):
		if at.line == lines.size():
			lines.append({kind = KINDS[at.kind], feature = at.feature, width = at.width, curve = Curve3D.new()})
		var curve: Curve3D = lines[-1].curve
		curve.add_point(Vector3(at.x, at.y, at.z))
	return lines


## A field's noise as the function [code]strata_height(vec2 p)[/code] or its like.
func get_shader(field := "height") -> String:
	var code: Variant = _checked(_core.shader(field))
	return code if code != null else ""


## As [code]strata export[/code], with options such as [code]{"map": "height"}[/code].
func export_files(path: String, options: Dictionary = {}) -> bool:
	var arguments: Array = [ProjectSettings.globalize_path(path)]
	for key: String in options:
		arguments.append("%s=%s" % [key, _as_text(options[key])])
	return _succeeded(_core.callv("export_files", arguments))


func _get_property_list() -> Array[Dictionary]:
	var presets := PackedStringArray(["…"])
	for row in _dictionaries(_core.presets()):
		presets.append(row.name)
	var list: Array[Dictionary] = [
		_property(&"open_preset", TYPE_STRING, PROPERTY_HINT_ENUM, ",".join(presets)),
		_property(&"open_file", TYPE_STRING, PROPERTY_HINT_GLOBAL_FILE, "*.toml,*.png"),
	]
	for name in _rows:
		var row := _rows[name]
		match row.type:
			"flag":
				list.append(_property(name, TYPE_BOOL))
			"integer":
				list.append(_property(name, TYPE_INT, PROPERTY_HINT_RANGE, _slider(row, "1")))
			"real":
				list.append(_property(name, TYPE_FLOAT, PROPERTY_HINT_RANGE, _slider(row, "0.001")))
			"choice":
				list.append(_property(name, TYPE_STRING, PROPERTY_HINT_ENUM, row.choices))
			"size":
				list.append(_property(name, TYPE_VECTOR2I))
			"color":
				list.append(_property(name, TYPE_COLOR, PROPERTY_HINT_COLOR_NO_ALPHA))
			"text":
				list.append(_property(name, TYPE_STRING))
	return list


func _get(property: StringName) -> Variant:
	match property:
		&"open_preset":
			return "…"
		&"open_file":
			return ""
	return get_setting(_rows[property].key) if property in _rows else null


func _set(property: StringName, value: Variant) -> bool:
	if property in _rows:
		set_setting(_rows[property].key, value)
	elif property == &"open_preset" or property == &"open_file":
		if value != _get(property):
			(load_preset if property == &"open_preset" else load_recipe).call(value)
			notify_property_list_changed()
	else:
		return false
	return true


## The inspector asks for this, and then undoes an edit with the whole recipe.
func _get_linked_undo_properties(property: String, _value: Variant) -> PackedStringArray:
	return PackedStringArray(["text"] if property.begins_with("open_") else [])


func _checked(result: Variant) -> Variant:
	if result == null:
		push_error("Strata: " + _core.message())
	return result


## For the methods that may warn.
func _succeeded(result: Variant) -> bool:
	if _checked(result) != null and _core.message():
		push_warning("Strata: " + _core.message())
	return result != null


func _take(new_text: Variant) -> bool:
	if not _succeeded(new_text):
		return false
	_text = new_text
	var names := _rows.keys()
	_list_rows()
	if names != _rows.keys():
		notify_property_list_changed()
	emit_changed()
	return true


func _list_rows() -> void:
	var rows: Dictionary[StringName, Dictionary] = {}
	for row in get_settings():
		rows[_property_of(row.key)] = row
	_rows = rows


func _measure(name: String) -> float:
	var measures: Variant = _checked(_core.measures())
	return measures[name] if measures else NAN


func _dictionaries(result: Variant) -> Array[Dictionary]:
	var rows: Array[Dictionary] = []
	if _checked(result):
		rows.assign(result)
	return rows


func _bytes(region: Rect2i, scale: float, map: String, soft: float, format: int) -> PackedByteArray:
	var bytes: Variant = _checked(_core.bytes(region, scale, map, soft, format))
	return bytes if bytes != null else PackedByteArray()


func _image(region: Rect2i, scale: float, map: String, soft: float, format: int) -> Image:
	var bytes := _bytes(region, scale, map, soft, format)
	if bytes.is_empty():
		return null
	return Image.create_from_data(region.size.x, region.size.y, false, _IMAGE_FORMATS[format], bytes)


func _mesh(parts: Variant) -> ArrayMesh:
	if _checked(parts) == null:
		return null
	var mesh := ArrayMesh.new()
	var indices: PackedInt32Array = parts.indices
	# Godot's triangles face the side from which they run clockwise.
	indices.reverse()
	if not indices.is_empty():
		var arrays: Array = []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = parts.positions
		arrays[Mesh.ARRAY_NORMAL] = parts.normals
		arrays[Mesh.ARRAY_TEX_UV] = parts.uvs
		arrays[Mesh.ARRAY_INDEX] = indices
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


static func _property_of(key: String) -> StringName:
	return key.replace(".", "/")


static func _property(name: StringName, type: int, hint := PROPERTY_HINT_NONE, words := "") -> Dictionary:
	return {name = name, type = type, hint = hint, hint_string = words, usage = PROPERTY_USAGE_EDITOR}


static func _slider(row: Dictionary, step: String) -> String:
	var words := "%s,%s,%s,suffix:%s" % [row.slider_least, row.slider_most, step, row.unit]
	words += ",or_less" if row.least < row.slider_least else ""
	return words + (",or_greater" if row.most > row.slider_most else "")


static func _as_text(value: Variant) -> String:
	match typeof(value):
		TYPE_FLOAT:
			return var_to_str(value)
		TYPE_VECTOR2I:
			return "%dx%d" % [value.x, value.y]
		TYPE_RECT2I:
			return "%d,%d,%d,%d" % [value.position.x, value.position.y, value.size.x, value.size.y]
		TYPE_COLOR:
			return "#" + value.to_html(false)
	return str(value)
