#include "Song.h"

void dropLongerThan(Playlist& p, int limit)
{
    auto it = p.begin();
    while (it != p.end())
    {
        if ((*it).seconds > limit) it = p.erase(it);
        else ++it;
    }
}
