using System;
using System.Text;

namespace Hullwire.Native
{
    // The library's strings: UTF-8 that ends in 0, with C0 80 for a U+0000 within it.
    internal static unsafe class Utf8
    {
        // Half a surrogate pair throws, instead of becoming some other name.
        static readonly Encoding Strict = new UTF8Encoding(false, true);

        public static int Room(string text) => checked(3 * text.Length + 1);

        public static void Write(string text, byte* bytes, int room)
        {
            byte* end = bytes + room;
            fixed (char* chars = text)
            {
                for (int start = 0; ; )
                {
                    int nul = text.IndexOf('\0', start);
                    int stop = nul < 0 ? text.Length : nul;
                    bytes += Strict.GetBytes(chars + start, stop - start, bytes, (int)(end - bytes));
                    if (nul < 0) break;
                    *bytes++ = 0xC0;
                    *bytes++ = 0x80;
                    start = nul + 1;
                }
            }
            *bytes = 0;
        }

        public static string Read(byte* bytes)
        {
            string text = "";
            for (int length = 0; bytes != null; length++)
            {
                if (bytes[length] == 0) return text + Encoding.UTF8.GetString(bytes, length);
                if (bytes[length] != 0xC0 || bytes[length + 1] != 0x80) continue;
                text += Encoding.UTF8.GetString(bytes, length) + "\0";
                bytes += length + 2;
                length = -1;
            }
            return text;
        }

        public static string[] Read(hw_strings texts)
        {
            var all = new string[texts.count];
            for (int i = 0; i < all.Length; i++) all[i] = Read(texts.data[i]);
            return all;
        }
    }
}
