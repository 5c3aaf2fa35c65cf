// Stands in for an app on an iPhone's Home Screen: a download link does nothing, and sharing needs a fresh tap.
window.phone = {
  /** @type {{name: string, text: string}[]} */
  saved: [],
  shares: 0,
  downloads: 0,
  /** The name of the error with which the share sheet ends, if any. */
  refusal: "",
  /** The names of the files that can be shared. */
  shareable: /./,
};

{
  let tapped = false;
  addEventListener("click", (event) => (tapped = event.isTrusted), true);
  // A file comes from the worker, which on a phone can take longer than a tap stays fresh.
  const { fetch } = window;
  window.fetch = (...request) => ((tapped = false), fetch(...request));

  HTMLAnchorElement.prototype.click = () => phone.downloads++;
  navigator.standalone = true;
  navigator.canShare = ({ files }) => files.every((file) => file instanceof File && phone.shareable.test(file.name));
  navigator.share = async (data) => {
    const allowed = tapped && navigator.userActivation.isActive && navigator.canShare(data);
    tapped = false;
    phone.shares++;
    if (!allowed || phone.refusal) {
      throw new DOMException("", allowed ? phone.refusal : "NotAllowedError");
    }
    const { files, ...rest } = data;
    for (const file of [...files, ...Object.values(rest).map((text) => new File([text], "text.txt"))]) {
      phone.saved.push({ name: file.name, text: await file.text() });
    }
  };
}
