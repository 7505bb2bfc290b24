#include "ui/atlas.hpp"

#include <utility>

namespace duskhorn {

PictureId Atlas::add(Picture sheet) {
    m_pictures.push_back(std::make_shared<LoadedPicture>(std::move(sheet)));
    return static_cast<PictureId>(m_pictures.size() - 1);
}

Atlas::Part Atlas::pack(const Picture& small) {
    const Size size{std::min(small.size.width, pageSide), std::min(small.size.height, pageSide)};
    if (m_last.x.end + size.width > pageSide) m_last = {{}, {m_last.y.end, m_last.y.end}};
    if (!m_pageId || m_last.y.begin + size.height > pageSide) {
        pictures();  // Stores the full page before it is replaced.
        m_page = {{pageSide, pageSide}, std::vector(toIndex(pageSide * pageSide), Color{0, 0, 0, 0})};
        m_pageId = add(m_page);
        m_last = {};
    }
    const IntRect slot{{m_last.x.end, m_last.x.end + size.width},
                       {m_last.y.begin, m_last.y.begin + size.height}};
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            m_page.pixels[toIndex((slot.y.begin + y) * pageSide + slot.x.begin + x)] = small.at(x, y);
    m_last = {slot.x, hull(m_last.y, slot.y)};
    m_hasChanged = true;
    return {*m_pageId, toRect(slot)};
}

const LoadedPictures& Atlas::pictures() {
    if (std::exchange(m_hasChanged, false))
        m_pictures[static_cast<std::size_t>(*m_pageId)] = std::make_shared<LoadedPicture>(m_page);
    return m_pictures;
}

}  // namespace duskhorn
