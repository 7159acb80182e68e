import { language } from "./language.ts";

/** Rounded where a system has that, to go with our own font. On Linux, `system-ui` can be a fifth wider than Noto. */
const USUAL = 'ui-rounded, "Noto Sans", system-ui';

/** Japanese and Chinese share letters but not their shapes, and `system-ui` knows only the system's language. */
const BY_TAG: Readonly<Record<string, string>> = {
  ja: '"Hiragino Maru Gothic ProN", "Hiragino Sans", "Yu Gothic UI", Meiryo, "Noto Sans CJK JP"',
  "zh-Hans": '"PingFang SC", "Microsoft YaHei UI", "Noto Sans CJK SC"',
};

/** The CSS font families for letters that our own fonts lack, on the page and on canvas alike. */
export const systemFonts = (): string => `${BY_TAG[language.value.tag] ?? USUAL}, sans-serif`;
