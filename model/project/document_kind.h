#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace mattock {

struct Piece;
struct Project;
struct Theme;

/// Snapshots of a project share its large documents, and copy the others.
template <class T>
constexpr bool isSharedDocument = std::same_as<T, Piece> || std::same_as<T, Theme>;

template <class T>
using HandleOf = std::conditional_t<isSharedDocument<T>, std::shared_ptr<const T>, T>;
/// Either way, it is false for none, and `*` gives the document.
template <class T>
using OptionalHandleOf = std::conditional_t<isSharedDocument<T>, std::shared_ptr<const T>, std::optional<T>>;

template <class T>
HandleOf<T> handleTo(T document)
{
    if constexpr (isSharedDocument<T>) {
        return std::make_shared<const T>(std::move(document));
    } else {
        return document;
    }
}

/// Quick where both are one shared value.
template <class T>
bool isSameValue(const T& one, const T& other)
{
    return &one == &other || one == other;
}

/// By name, so that nothing depends on the order of files; or chosen by the designer, the default first.
enum class DocumentOrder { ByName, Chosen };

/// A document is a part of a project that has a `name` and a file of its own.
template <class T>
struct DocumentKind {
    std::string_view noun;
    std::vector<HandleOf<T>> Project::* list = nullptr;
    DocumentOrder order = DocumentOrder::ByName;
};

} // namespace mattock
