// The class StrataCore: strata.h for strata_world.gd, which is its only caller. A method that fails
// returns null, and `message` says why.

#include <atomic>
#include <memory>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include <strata/strata.h>

#include "variant.hpp"

namespace godot {
namespace {

thread_local std::array<char, 4096> message{};

void remember(std::string_view text) {
    message[text.copy(message.data(), message.size() - 1)] = '\0';
}

void check(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error(strata_message());
    }
}

template <class T>
std::shared_ptr<T> own(T* result, auto free) {
    check(result != nullptr);
    return {result, free};
}

/// The list that `list(&count)` gives, with a value for each item.
Variant array_of(auto list, auto value_of) {
    const Name append("append");
    std::size_t count = 0;
    const auto items = own(list(&count), strata_free);
    Variant array = Variant::empty(GDEXTENSION_VARIANT_TYPE_ARRAY);
    for (const auto& item : std::span(items.get(), count)) {
        array.call(append, value_of(item));
    }
    return array;
}

Variant text_of(const char* text) {
    return own(text, strata_free).get();
}

Variant entry_of(const strata_entry& row) {
    const std::int64_t rgb = row.red << 16 | row.green << 8 | row.blue;
    return Variant::dictionary({{"name", row.name}, {"help", row.help}, {"rgb", rgb}});
}

Variant setting_of(const strata_setting& row) {
    return Variant::dictionary({{"key", row.key},
                                {"type", row.type},
                                {"group", row.group},
                                {"label", row.label},
                                {"help", row.help},
                                {"unit", row.unit},
                                {"choices", row.choices},
                                {"least", row.least},
                                {"most", row.most},
                                {"slider_least", row.slider_least},
                                {"slider_most", row.slider_most}});
}

Variant object_of(const strata_object& at) {
    return Variant::dictionary({{"x", at.x},
                                {"y", at.y},
                                {"z", at.z},
                                {"rotation", at.rotation},
                                {"scale", at.scale},
                                {"rule", std::int64_t{at.rule}}});
}

Variant feature_point_of(const strata_feature_point& at) {
    return Variant::dictionary({{"x", at.x},
                                {"y", at.y},
                                {"z", at.z},
                                {"width", at.width},
                                {"kind", std::int64_t{at.kind}},
                                {"feature", std::int64_t{at.feature}},
                                {"line", std::int64_t{at.line}}});
}

Variant river_point_of(const strata_river_point& at) {
    return Variant::dictionary({{"x", at.x},
                                {"y", at.y},
                                {"z", at.z},
                                {"width", at.width},
                                {"depth", at.depth},
                                {"river", std::int64_t{at.river}}});
}

Variant mesh_of(const strata_mesh* result) {
    const auto mesh = own(result, strata_free);
    const auto copy = [](GDExtensionVariantType type, std::size_t count, const auto* numbers,
                         int each) {
        return Variant::packed(type, count, [&](void* out) {
            std::memcpy(out, numbers, count * each * sizeof *numbers);
        });
    };
    const std::size_t count = mesh->vertex_count;
    return Variant::dictionary(
        {{"positions",
          copy(GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY, count, mesh->positions, 3)},
         {"normals", copy(GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY, count, mesh->normals, 3)},
         {"uvs", copy(GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY, count, mesh->uvs, 2)},
         {"indices", copy(GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY, 3 * mesh->triangle_count,
                          mesh->indices, 1)}});
}

/// A recipe that is always valid, and its world, which is made when it is first needed.
class Core {
public:
    using Recipe = std::shared_ptr<strata_recipe>;
    using Job = std::shared_ptr<strata_job>;

    /// Gives its text.
    Variant take(const Recipe& recipe) {
        const std::string warnings = strata_message();
        Variant text = text_of(strata_recipe_text(recipe.get()));
        remember(warnings);
        const std::lock_guard lock(mutex_);
        recipe_ = recipe;
        return text;
    }

    Recipe recipe() {
        const std::lock_guard lock(mutex_);
        return recipe_;
    }

    std::shared_ptr<strata_world> world() {
        const std::lock_guard one_bake(baking_);
        if (const Recipe wanted = recipe(); !world_ || wanted != made_from_) {
            // The old world lives until here, so its bakes are reused.
            world_ = own(strata_world_new(wanted.get(), job().get()), strata_world_free);
            made_from_ = wanted;
            progress = 1;
        }
        return world_;
    }

    Job job() {
        const std::lock_guard lock(mutex_);
        return job_;
    }

    /// Gives the job before, which work that has begun goes on with.
    Job renew_job(std::int64_t threads) {
        const auto report = [](void* self, double share) {
            static_cast<Core*>(self)->progress = share;
        };
        Job fresh = own(strata_job_new(static_cast<int>(threads), report, this), strata_job_free);
        const std::lock_guard lock(mutex_);
        return std::exchange(job_, fresh);
    }

    std::atomic<double> progress = 0;

private:
    std::mutex mutex_;
    Recipe recipe_;
    Job job_;
    std::mutex baking_;
    Recipe made_from_;
    std::shared_ptr<strata_world> world_;
};

struct Arguments {
    std::span<const GDExtensionConstVariantPtr> all;

    const Variant& operator[](std::size_t index) const {
        if (index >= all.size()) {
            throw std::runtime_error("an argument is missing");
        }
        return *static_cast<const Variant*>(all[index]);
    }

    /// From the first two: a Rect2i and a scale.
    [[nodiscard]] strata_region region() const {
        const auto [x, y, width, height] = (*this)[0].rect();
        return {x, y, width, height, (*this)[1].real()};
    }
};

/// The arguments are a region, a map, its soft borders and a format, which for STRATA_RGB asks for
/// a picture.
Variant samples_of(Core& core, const Arguments& in, bool as_floats) {
    const strata_region region = in.region();
    const std::string map = in[2].text();
    const std::int64_t format = in[4].integer();
    const std::int64_t each = format == STRATA_BYTE ? 1 : format == STRATA_RGB ? 3 : 4;
    const std::int64_t count = std::int64_t{region.width} * region.height;
    if (region.width < 1 || region.height < 1 || count > (1 << 28)) {
        throw std::runtime_error("the region is " + std::to_string(region.width) + "x" +
                                 std::to_string(region.height) +
                                 ", but must have from 1 to 2^28 samples");
    }
    const auto fill = [&, world = core.world(), job = core.job()](void* out) {
        check((format == STRATA_RGB
                   ? strata_world_picture(world.get(), map.c_str(), &region, out, count * each,
                                          job.get())
                   : strata_world_map(world.get(), map.c_str(), &region, in[3].real(), out,
                                      count * each, job.get())) == STRATA_OK);
    };
    return as_floats
               ? Variant::packed(GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY, count, fill)
               : Variant::packed(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, count * each, fill);
}

Variant export_files(Core& core, const Arguments& in) {
    std::vector<std::string> words;
    std::vector<const char*> options;
    words.reserve(in.all.size());
    for (std::size_t index = 1; index < in.all.size(); ++index) {
        options.push_back(words.emplace_back(in[index].text()).c_str());
    }
    check(strata_recipe_export(core.recipe().get(), in[0].text().c_str(), options.data(),
                               options.size(), core.job().get()) == STRATA_OK);
    remember(strata_message());
    return true;
}

struct Method {
    const char* name;
    Variant (*run)(Core&, const Arguments&);
};

template <strata_recipe* (*open)(const char*)>
Variant open_recipe(Core& core, const Arguments& in) {
    return core.take(own(open(in[0].text().c_str()), strata_recipe_free));
}

// clang-format off
const std::array methods = std::to_array<Method>({
    {"message", [](Core&, const Arguments&) -> Variant { return message.data(); }},
    {"progress", [](Core& core, const Arguments&) -> Variant { return core.progress.load(); }},
    {"renew_job", [](Core& core, const Arguments& in) -> Variant { core.renew_job(in[0].integer()); return true; }},
    {"cancel", [](Core& core, const Arguments& in) -> Variant {
        return strata_job_cancel(core.renew_job(in[0].integer()).get()) == STRATA_OK; }},
    {"presets", [](Core&, const Arguments&) { return array_of(strata_presets, entry_of); }},
    {"preset", open_recipe<strata_recipe_preset>},
    {"parse", open_recipe<strata_recipe_parse>},
    {"open", open_recipe<strata_recipe_load>},
    {"settings", [](Core& core, const Arguments&) {
        return array_of([&](auto count) { return strata_recipe_settings(core.recipe().get(), count); }, setting_of); }},
    {"list_settings", [](Core&, const Arguments& in) {
        return array_of([&](auto count) { return strata_list_settings(in[0].text().c_str(), count); }, setting_of); }},
    {"read", [](Core& core, const Arguments& in) {
        return text_of(strata_recipe_get(core.recipe().get(), in[0].text().c_str())); }},
    {"write", [](Core& core, const Arguments& in) {
        const auto edited = own(strata_recipe_copy(core.recipe().get()), strata_recipe_free);
        check(strata_recipe_set(edited.get(), in[0].text().c_str(), in[1].text().c_str()) == STRATA_OK);
        return core.take(edited); }},
    {"shader", [](Core& core, const Arguments& in) {
        return text_of(strata_recipe_shader(core.recipe().get(), in[0].text().c_str(), "glsl")); }},
    {"export_files", export_files},
    {"measures", [](Core& core, const Arguments&) {
        strata_measures out{};
        check(strata_world_measures(core.world().get(), &out) == STRATA_OK);
        return Variant::dictionary({{"pixel_metres", out.pixel_metres}, {"height_metres", out.height_metres}, {"sea_level", out.sea_level}}); }},
    {"prepare", [](Core& core, const Arguments& in) -> Variant {
        const strata_region region = in.region();
        int ready = 0;
        check(strata_world_prepare(core.world().get(), &region, &ready) == STRATA_OK);
        return ready != 0; }},
    {"maps", [](Core& core, const Arguments&) {
        return array_of([&](auto count) { return strata_world_maps(core.world().get(), count); }, entry_of); }},
    {"legend", [](Core& core, const Arguments& in) {
        return array_of([&](auto count) { return strata_world_legend(core.world().get(), in[0].text().c_str(), count); }, entry_of); }},
    {"format", [](Core& core, const Arguments& in) -> Variant {
        const std::int64_t format = strata_world_format(core.world().get(), in[0].text().c_str());
        check(format != STRATA_NO_FORMAT);
        return format; }},
    {"floats", [](Core& core, const Arguments& in) { return samples_of(core, in, true); }},
    {"bytes", [](Core& core, const Arguments& in) { return samples_of(core, in, false); }},
    {"objects", [](Core& core, const Arguments& in) {
        const strata_region region = in.region();
        return array_of([&](auto count) { return strata_world_objects(core.world().get(), &region, count, core.job().get()); }, object_of); }},
    {"rivers", [](Core& core, const Arguments& in) {
        const strata_region region = in.region();
        return array_of([&](auto count) { return strata_world_rivers(core.world().get(), &region, count); }, river_point_of); }},
    {"features", [](Core& core, const Arguments& in) {
        const strata_region region = in.region();
        return array_of([&](auto count) { return strata_world_features(core.world().get(), &region, count); }, feature_point_of); }},
    {"mesh", [](Core& core, const Arguments& in) {
        const strata_region region = in.region();
        return mesh_of(strata_world_mesh(core.world().get(), &region, in[2].real(), core.job().get())); }},
    {"water", [](Core& core, const Arguments& in) {
        const strata_region region = in.region();
        return mesh_of(strata_world_water(core.world().get(), &region, core.job().get())); }}});
// clang-format on

void call_method(void* method, GDExtensionClassInstancePtr core,
                 const GDExtensionConstVariantPtr* arguments, GDExtensionInt count,
                 GDExtensionVariantPtr result, GDExtensionCallError* status) {
    status->error = GDEXTENSION_CALL_OK;
    try {
        const Arguments in{{arguments, static_cast<std::size_t>(count)}};
        const Variant value = static_cast<Method*>(method)->run(*static_cast<Core*>(core), in);
        GODOT(VariantNewCopy, variant_new_copy)(result, &value);
    } catch (const std::exception& error) {
        remember(error.what());
    }
}

GDExtensionObjectPtr create_core(void* /*unused*/, GDExtensionBool /*notify*/) {
    const Name base("RefCounted");
    const Name name("StrataCore");
    GDExtensionObjectPtr object = GODOT(ClassdbConstructObject2, classdb_construct_object2)(&base);
    GODOT(ObjectSetInstance, object_set_instance)(object, &name, new Core);
    return object;
}

void register_core(void* library, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) {
        return;
    }
    const Name base("RefCounted");
    const Name name("StrataCore");
    GDExtensionClassCreationInfo4 about{};
    about.is_exposed = 1;
    about.create_instance_func = create_core;
    about.free_instance_func = [](void*, void* core) { delete static_cast<Core*>(core); };
    GODOT(ClassdbRegisterExtensionClass4, classdb_register_extension_class4)
    (library, &name, &base, &about);

    Name no_name("");
    String no_hint;
    constexpr std::uint32_t nil_is_variant = 1 << 17;
    GDExtensionPropertyInfo any{
        GDEXTENSION_VARIANT_TYPE_NIL, &no_name, &no_name, 0, &no_hint, nil_is_variant};
    for (const Method& method : methods) {
        Name method_name(method.name);
        const GDExtensionClassMethodInfo row{.name = &method_name,
                                             .method_userdata = const_cast<Method*>(&method),
                                             .call_func = call_method,
                                             .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL |
                                                             GDEXTENSION_METHOD_FLAG_VARARG,
                                             .has_return_value = 1,
                                             .return_value_info = &any};
        GODOT(ClassdbRegisterExtensionClassMethod, classdb_register_extension_class_method)
        (library, &name, &row);
    }
}

void unregister_core(void* library, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) {
        const Name name("StrataCore");
        GODOT(ClassdbUnregisterExtensionClass, classdb_unregister_extension_class)(library, &name);
    }
}

} // namespace
} // namespace godot

#ifdef _WIN32
#define STRATA_GODOT_ENTRY __declspec(dllexport)
#else
#define STRATA_GODOT_ENTRY __attribute__((visibility("default")))
#endif

extern "C" STRATA_GODOT_ENTRY GDExtensionBool
strata_godot_start(GDExtensionInterfaceGetProcAddress find_function,
                   GDExtensionClassLibraryPtr library, GDExtensionInitialization* steps) {
    godot::find_function = find_function;
    *steps = {GDEXTENSION_INITIALIZATION_SCENE, library, godot::register_core,
              godot::unregister_core};
    return 1;
}
