// What kind of file an import names, by its ending.

export const STYLE = /\.(css|scss|sass|less)(\?\w+)?$/i;
export const MEDIA = /\.(svg|png|jpe?g|gif|webp|avif|ico|mp3|wav|ogg|m4a|mp4|woff2?|ttf|otf)(\?\w+)?$/i;

/** For an import that leads to none of the student's files: whether it must be a script. */
export const isMissingScript = (name) => /^\.(?!.*\.(?![cm]?[jt]sx?$|json$)\w+(\?\w+)?$)/.test(name);
