#include "runtime/api/handles.h"
#include "runtime/core/request.h"

#include <nlohmann/json.hpp>

#include <cstdlib>

using namespace mattock;

namespace {

/// Null if memory has run out.
char* copyForGame(std::string_view text) noexcept
{
    auto* copy = static_cast<char*>(std::malloc(text.size() + 1));
    if (copy != nullptr) {
        copy[text.copy(copy, text.size())] = '\0';
    }
    return copy;
}

/// What `make` gives, or else what `fail` makes of the reason.
template <class Make, class Fail>
std::invoke_result_t<Make> attempted(Make make, Fail fail) noexcept
{
    try {
        try {
            return make();
        } catch (const std::bad_alloc&) {
            return fail("there is not enough memory");
        } catch (const std::exception& failure) {
            return fail(failure.what());
        }
    } catch (...) {
        return nullptr;
    }
}

/// A sentence may quote a request that is not UTF-8.
std::string errorAsJson(const char* sentence)
{
    return nlohmann::json(sentence).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <class Make>
auto handleOrError(char** error, Make make) noexcept
{
    storeIn(error, nullptr);
    return attempted(make, [error](const char* sentence) {
        if (error != nullptr) {
            *error = copyForGame(nlohmann::json::parse(errorAsJson(sentence)).get<std::string>());
        }
        return nullptr;
    });
}

Request requestTo(const mattock_kit* kit, const char* request)
{
    if (kit == nullptr || request == nullptr) {
        throw Failure{"bad-request",
                      kit == nullptr ? "there is no kit; mattock_open gives one" : "there is no request"};
    }
    return Request{request};
}

MadeLevel levelFor(const Request& request, const mattock_kit& kit)
{
    return {kit.open, request.makeLevel(kit.open->prepared())};
}

} // namespace

const char* mattock_version()
{
    return MATTOCK_VERSION;
}

mattock_kit* mattock_open(const void* bytes, size_t size, char** error)
{
    return handleOrError(error, [=] {
        if (bytes == nullptr || size == 0) {
            throw Failure{"bad-kit", "the kit has no bytes; check that its file could be read"};
        }
        return new mattock_kit{
            std::make_shared<const OpenKit>(readKit({static_cast<const char*>(bytes), size}))};
    });
}

void mattock_close(mattock_kit* kit)
{
    delete kit;
}

void mattock_free(void* text)
{
    std::free(text);
}

const void* mattock_kit_file(const mattock_kit* kit, const char* path, size_t* size)
{
    const std::string* file = kit != nullptr && path != nullptr ? kit->open->file(path) : nullptr;
    storeIn(size, file != nullptr ? file->size() : 0);
    return file != nullptr ? file->c_str() : nullptr;
}

char* mattock_generate_json(const mattock_kit* kit, const char* request)
{
    return attempted(
        [=] {
            const Request asked = requestTo(kit, request);
            return copyForGame(levelFor(asked, *kit).answer(asked.wantsLight()));
        },
        [](const char* sentence) { return copyForGame("{\"error\": " + errorAsJson(sentence) + '}'); });
}

mattock_level* mattock_generate(const mattock_kit* kit, const char* request, char** error)
{
    return handleOrError(error, [=] {
        const Request asked = requestTo(kit, request);
        return new mattock_level{levelFor(asked, *kit)};
    });
}

void mattock_release(mattock_level* level)
{
    delete level;
}
