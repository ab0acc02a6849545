#pragma once

#include <tinyxml2.h>

#include <string_view>
#include <vector>

#include "clients/cli/files/formats/words.h"
#include "clients/cli/files/malformed.h"

namespace hullwire::cli {

using Element = tinyxml2::XMLElement;

// Those of that name, or all. Being a copy, the list survives changes to the parent.
inline std::vector<Element*> Children(Element* parent, const char* name = nullptr) {
  std::vector<Element*> children;
  for (Element* child = parent == nullptr ? nullptr : parent->FirstChildElement(name);
       child != nullptr; child = child->NextSiblingElement(name)) {
    children.push_back(child);
  }
  return children;
}

inline void Delete(Element* element) { element->Parent()->DeleteChild(element); }

// Empty if it is absent.
inline std::string_view Attribute(const Element* element, const char* name) {
  const char* value = element == nullptr ? nullptr : element->Attribute(name);
  return value == nullptr ? "" : value;
}

// Those of the element's text, until that is changed.
inline std::vector<std::string_view> WordsOf(const Element* element) {
  std::vector<std::string_view> words;
  for (const auto* child = element == nullptr ? nullptr : element->FirstChild(); child != nullptr;
       child = child->NextSibling()) {
    if (child->ToText() != nullptr) SplitWords(child->Value(), words);
  }
  return words;
}

inline void SetText(Element* element, const std::string& text) {
  element->DeleteChildren();
  element->SetText(text.c_str());
}

// `status`, with the element's line and name in front.
inline absl::Status At(const Element* element, const absl::Status& status) {
  return Within(absl::StrCat("line ", element->GetLineNum(), ", <", element->Name(), ">"), status);
}

// Checks that the element holds `count` finite numbers, and spells them for Assimp.
inline absl::Status TidyFloats(Element* element, size_t count) {
  const std::vector<std::string_view> words = WordsOf(element);
  if (words.size() != count) {
    return At(element, Malformed("needs ", count, " numbers, not ", words.size()));
  }
  std::string text;
  if (absl::Status status = AppendFloats(words, text); !status.ok()) return At(element, status);
  SetText(element, text);
  return absl::OkStatus();
}

}  // namespace hullwire::cli
