#pragma once

// As much of Godot's values as the extension needs, over its C interface.

#include <array>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>

#include <gdextension_interface.h>

namespace godot {

inline GDExtensionInterfaceGetProcAddress find_function = nullptr;

/// Godot's function with this name, which has this type.
#define GODOT(Type, name)                                                                          \
    ([] {                                                                                          \
        static const auto function =                                                               \
            reinterpret_cast<GDExtensionInterface##Type>(godot::find_function(#name));             \
        return function;                                                                           \
    }())

/// Room for one of Godot's types that is a single pointer.
template <GDExtensionVariantType type>
struct Opaque {
    Opaque() = default;
    Opaque(const Opaque&) = delete;
    Opaque& operator=(const Opaque&) = delete;
    ~Opaque() { GODOT(VariantGetPtrDestructor, variant_get_ptr_destructor)(type)(this); }

    void* pointer = nullptr;
};

using String = Opaque<GDEXTENSION_VARIANT_TYPE_STRING>;

struct Name : Opaque<GDEXTENSION_VARIANT_TYPE_STRING_NAME> {
    explicit Name(const char* text) {
        GODOT(StringNameNewWithUtf8Chars, string_name_new_with_utf8_chars)(this, text);
    }
};

class Variant {
public:
    Variant() { GODOT(VariantNewNil, variant_new_nil)(this); }
    Variant(bool flag) { from(GDEXTENSION_VARIANT_TYPE_BOOL, &flag); }
    Variant(std::int64_t number) { from(GDEXTENSION_VARIANT_TYPE_INT, &number); }
    Variant(double number) { from(GDEXTENSION_VARIANT_TYPE_FLOAT, &number); }
    Variant(const char* text) {
        String string;
        GODOT(StringNewWithUtf8Chars, string_new_with_utf8_chars)(&string, text);
        from(GDEXTENSION_VARIANT_TYPE_STRING, &string);
    }
    Variant(const Variant& other) { GODOT(VariantNewCopy, variant_new_copy)(this, &other); }
    Variant& operator=(const Variant&) = delete;
    ~Variant() { GODOT(VariantDestroy, variant_destroy)(this); }

    static Variant empty(GDExtensionVariantType type) {
        Variant made;
        GDExtensionCallError error{};
        GODOT(VariantConstruct, variant_construct)(type, &made, nullptr, 0, &error);
        return made;
    }

    static Variant dictionary(std::initializer_list<std::pair<Variant, Variant>> members) {
        Variant made = empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
        for (const auto& [key, value] : members) {
            GDExtensionBool valid = 0;
            GODOT(VariantSetKeyed, variant_set_keyed)(&made, &key, &value, &valid);
        }
        return made;
    }

    /// `fill` gets the memory of a new packed array.
    static Variant packed(GDExtensionVariantType type, std::size_t count, auto fill) {
        Variant made = empty(type);
        if (made.call(Name("resize"), static_cast<std::int64_t>(count)).integer() != 0) {
            throw std::runtime_error("out of memory");
        }
        if (count > 0) {
            fill(first_item(type, made.inside(type)));
        }
        return made;
    }

    Variant call(const Name& method, const Variant& argument) {
        Variant result;
        GDExtensionCallError error{};
        const GDExtensionConstVariantPtr address = &argument;
        GODOT(VariantCall, variant_call)(this, &method, &address, 1, &result, &error);
        return result;
    }

    // These throw for a value of another type.
    [[nodiscard]] std::int64_t integer() const {
        return *static_cast<std::int64_t*>(inside(GDEXTENSION_VARIANT_TYPE_INT));
    }
    [[nodiscard]] double real() const {
        return *static_cast<double*>(inside(GDEXTENSION_VARIANT_TYPE_FLOAT));
    }
    [[nodiscard]] std::array<std::int32_t, 4> rect() const {
        std::array<std::int32_t, 4> numbers{};
        std::memcpy(numbers.data(), inside(GDEXTENSION_VARIANT_TYPE_RECT2I), sizeof numbers);
        return numbers;
    }
    [[nodiscard]] std::string text() const {
        const void* string = inside(GDEXTENSION_VARIANT_TYPE_STRING);
        const auto to_utf8 = GODOT(StringToUtf8Chars, string_to_utf8_chars);
        std::string bytes(to_utf8(string, nullptr, 0), '\0');
        to_utf8(string, bytes.data(), std::ssize(bytes));
        return bytes;
    }

private:
    void from(GDExtensionVariantType type, void* value) {
        GODOT(GetVariantFromTypeConstructor, get_variant_from_type_constructor)(type)(this, value);
    }

    [[nodiscard]] void* inside(GDExtensionVariantType type) const {
        if (GODOT(VariantGetType, variant_get_type)(this) != type) {
            throw std::runtime_error("an argument has the wrong type");
        }
        using Getter = GDExtensionVariantGetInternalPtrFunc (*)(GDExtensionVariantType);
        static const auto getter =
            reinterpret_cast<Getter>(find_function("variant_get_ptr_internal_getter"));
        return getter(type)(const_cast<Variant*>(this));
    }

    static void* first_item(GDExtensionVariantType type, void* array) {
        switch (type) {
        case GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY:
            return GODOT(PackedInt32ArrayOperatorIndex, packed_int32_array_operator_index)(array,
                                                                                           0);
        case GDEXTENSION_VARIANT_TYPE_PACKED_FLOAT32_ARRAY:
            return GODOT(PackedFloat32ArrayOperatorIndex,
                         packed_float32_array_operator_index)(array, 0);
        case GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY:
            return GODOT(PackedVector2ArrayOperatorIndex,
                         packed_vector2_array_operator_index)(array, 0);
        case GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR3_ARRAY:
            return GODOT(PackedVector3ArrayOperatorIndex,
                         packed_vector3_array_operator_index)(array, 0);
        default:
            return GODOT(PackedByteArrayOperatorIndex, packed_byte_array_operator_index)(array, 0);
        }
    }

    /// That of Godot's usual builds, whose vectors hold floats.
    [[maybe_unused]] alignas(8) std::array<std::byte, 24> storage_{};
};

} // namespace godot
