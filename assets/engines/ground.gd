@tool
extends StaticBody3D
## A terrain that collides. It is drawn as a tree of patches, each of which gives way to its four
## quarters as the camera comes near. They share one flat mesh, which ground.gdshader lifts.

## Along the side of a patch.
const CELLS := 64
## How far a patch's skirt hangs down, in its own sides. It hides the gap to a coarser neighbour.
const SKIRT := 1.0 / 32

var material := ShaderMaterial.new()

var _heights: Image
var _spacing: float
var _unit: float
var _mesh := _patch_mesh()


## The heights are in metres, each of which is `unit` long in the scene.
func build(heights: Image, spacing: float, unit: float) -> void:
	_heights = heights
	_spacing = spacing
	_unit = unit
	material.shader = preload("ground.gdshader")
	var longest := maxi(heights.get_width(), heights.get_height()) - 1
	_add_patch(Vector2i.ZERO, maxi(nearest_po2(longest), CELLS), null)
	set_notify_transform(true)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED or what == NOTIFICATION_ENTER_TREE:
		material.set_shader_parameter("to_world", Projection(global_transform))
		material.set_shader_parameter("to_ground", Projection(global_transform.affine_inverse()))


## Gives its lowest and its highest ground.
func _add_patch(corner: Vector2i, cells: int, coarser: Node3D) -> Vector2:
	var samples := Rect2i(corner, Vector2i.ONE * (cells + 1))
	samples = samples.intersection(Rect2i(Vector2i.ZERO, _heights.get_size()))
	var span := Vector2(INF, -INF)
	if samples.size.x < 2 or samples.size.y < 2:
		return span
	var side := cells * _spacing
	var patch := MeshInstance3D.new()
	patch.mesh = _mesh
	patch.material_override = material
	patch.position = Vector3(corner.x, 0, corner.y) * _spacing
	patch.scale = Vector3.ONE * side
	add_child(patch)
	if coarser:
		patch.visibility_parent = patch.get_path_to(coarser)
	if cells == CELLS:
		span = _add_shape(samples)
	else:
		patch.visibility_range_begin = 2.5 * side
		var half := cells >> 1
		for quarter: Vector2i in [Vector2i.ZERO, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.ONE]:
			var part := _add_patch(corner + quarter * half, half, patch)
			span = Vector2(minf(span.x, part.x), maxf(span.y, part.y))
	var size := Vector3(side, span.y - span.x, side) / side
	patch.custom_aabb = AABB(Vector3.UP * span.x / side, size).grow(SKIRT)
	return span


## Gives its lowest and its highest ground. Jolt is slow with a large shape that is not square.
func _add_shape(samples: Rect2i) -> Vector2:
	var shape := HeightMapShape3D.new()
	shape.update_map_data_from_image(_heights.get_region(samples), 0, _unit / _spacing)
	var middle := (Vector2(samples.position + samples.end) - Vector2.ONE) / 2
	var place := Transform3D(Basis(), Vector3(middle.x, 0, middle.y))
	var holder := create_shape_owner(self)
	shape_owner_set_transform(holder, place.scaled(Vector3.ONE * _spacing))
	shape_owner_add_shape(holder, shape)
	return Vector2(shape.get_min_height(), shape.get_max_height()) * _spacing


## A square of side 1, whose cells are cut as those of a HeightMapShape3D are.
static func _patch_mesh() -> Mesh:
	const ROW := CELLS + 3
	var surface := SurfaceTool.new()
	surface.begin(Mesh.PRIMITIVE_TRIANGLES)
	surface.set_normal(Vector3.UP)
	for z: int in ROW:
		for x: int in ROW:
			var at := Vector3(x - 1, 0, z - 1) / CELLS
			var inside := at.clampf(0, 1)
			surface.add_vertex(at if at == inside else inside + Vector3.DOWN * SKIRT)
			if x > 0 and z > 0:
				for back: int in [ROW + 1, ROW, 1, ROW, 0, 1]:
					surface.add_index(z * ROW + x - back)
	return surface.commit()
