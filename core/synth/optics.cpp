#include "synth/optics.hpp"

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

namespace lens::synth {
namespace {

void apply_light(const Optics& optics, cv::Mat& frame, Dice& dice) {
  if (optics.exposure == 1 && optics.uneven_light + optics.shadow + optics.glare + optics.moire == 0) return;
  const float span = static_cast<float>(std::max(frame.cols, frame.rows));
  const cv::Point2f middle = cv::Point(frame.size() / 2);
  const cv::Point2f slope = dice.normal_point(optics.uneven_light * 0.7F / span);
  const cv::Point2f shadow_at = middle + dice.normal_point(span * 0.15F);
  const cv::Point2f shadow_slope = dice.normal_point(dice.scale_between(8, 120) / span);
  const cv::Point2f glare_at = middle + dice.normal_point(span * 0.18F);
  const float glare_radius = span * dice.between(0.05F, 0.2F);
  const cv::Point2f stripes = dice.normal_point(dice.scale_between(0.1F, 1.2F));
  for (int y = 0; y < frame.rows; ++y) {
    auto* pixel = frame.ptr<uchar>(y);
    for (int x = 0; x < frame.cols; ++x) {
      const cv::Point2f at = cv::Point(x, y);
      const float depth = std::clamp(0.5F + shadow_slope.dot(at - shadow_at), 0.0F, 1.0F);
      float gain = optics.exposure * std::clamp(1 + slope.dot(at - middle), 0.3F, 1.15F);
      gain *= 1 - optics.shadow * depth;
      if (optics.moire > 0 && optics.moire_px == 0) gain *= 1 + optics.moire * std::sin(stripes.dot(at));
      const float distance = (at - glare_at).dot(at - glare_at) / (glare_radius * glare_radius);
      const float veil = std::min(1.0F, optics.glare / (1 + distance * distance));
      for (int c = 0; c < frame.channels(); ++c, ++pixel) {
        *pixel = cv::saturate_cast<uchar>(static_cast<float>(*pixel) * gain * (1 - veil) + 255 * veil);
      }
    }
  }
}

void apply_curved_moire(const Optics& optics, cv::Mat& frame, Dice& dice) {
  const auto span = static_cast<float>(std::max(frame.cols, frame.rows));
  cv::Mat gain(frame.size(), CV_32F, cv::Scalar(1));
  for (int set = 0; set < 2; ++set) {
    const cv::Point2f centre = cv::Point2f(cv::Point(frame.size() / 2)) + dice.normal_point(0.7F * span);
    const float chirp = static_cast<float>(CV_PI) / (optics.moire_px * span * dice.between(0.5F, 1.2F));
    const float squash = dice.between(0.4F, 1);
    const float depth = optics.moire * (set == 0 ? 1 : dice.between(0, 1)) / 2;
    for (int y = 0; y < frame.rows; ++y) {
      for (int x = 0; x < frame.cols; ++x) {
        const cv::Point2f at = cv::Point2f(cv::Point(x, y)) - centre;
        gain.at<float>(y, x) *= 1 - depth * (1 + std::sin(chirp * (at.x * at.x + squash * at.y * at.y)));
      }
    }
  }
  if (frame.channels() == 3) cv::cvtColor(gain, gain, cv::COLOR_GRAY2BGR);
  cv::multiply(frame, gain, frame, 1, CV_8U);
}

void apply_motion(cv::Point2f streak, cv::Mat& frame) {
  const int steps = cvRound(cv::norm(streak));
  if (steps < 2) return;
  const int reach = steps / 2 + 1;
  cv::Mat kernel = cv::Mat::zeros(2 * reach + 1, 2 * reach + 1, CV_32F);
  for (int step = 0; step <= steps; ++step) {
    const cv::Point offset = streak * (static_cast<double>(step) / steps - 0.5);
    kernel.at<float>(offset + cv::Point(reach, reach)) += 1.0F / static_cast<float>(steps + 1);
  }
  cv::filter2D(frame, frame, -1, kernel);
}

}  // namespace

Optics random_optics(float severity, float cell_px, Dice& dice) {
  Optics optics;
  optics.exposure = dice.between(0.85F, 1.08F);
  optics.uneven_light = dice.between(0, 0.6F);
  if (dice.chance(0.25F)) optics.exposure *= std::max(0.15F, 1 - severity * dice.between(0.3F, 0.8F));
  if (dice.chance(0.3F)) optics.shadow = dice.between(0.15F, 0.6F);
  if (dice.chance(0.15F)) optics.glare = dice.between(0.3F, 0.7F) + 0.4F * severity;
  if (dice.chance(0.08F)) optics.moire = dice.between(0.02F, 0.12F);
  optics.defocus_px = 0.3F + severity * cell_px * dice.between(0, 0.075F);
  if (dice.chance(0.35F)) {
    const float angle = dice.between(0, CV_PI);
    const float length = severity * cell_px * dice.between(0.05F, 0.32F);
    optics.motion_px = cv::Point2f(std::cos(angle), std::sin(angle)) * length;
  }
  optics.noise = 0.5F + severity * dice.scale_between(1.5F, 13);
  if (dice.chance(0.35F)) optics.sharpening = dice.between(0.3F, 1.5F);
  if (dice.chance(0.7F)) optics.jpeg_quality = std::max(12, cvRound(95 - severity * dice.between(10, 70)));
  return optics;
}

void apply_optics(const Optics& optics, cv::Mat& frame, Dice& dice) {
  if (optics.moire_px > 0) apply_curved_moire(optics, frame, dice);
  apply_light(optics, frame, dice);
  if (optics.defocus_px > 0) cv::GaussianBlur(frame, frame, {}, optics.defocus_px);
  apply_motion(optics.motion_px, frame);
  if (optics.noise > 0) {
    cv::Mat noise(frame.size(), CV_16SC(frame.channels()));
    dice.rng().fill(noise, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(optics.noise));
    cv::add(frame, noise, frame, cv::noArray(), CV_8U);
  }
  if (optics.sharpening > 0) {
    cv::Mat soft;
    cv::GaussianBlur(frame, soft, {}, 1.5);
    cv::addWeighted(frame, 1 + optics.sharpening, soft, -optics.sharpening, 0, frame);
  }
  if (optics.jpeg_quality > 0) {
    std::vector<uchar> bytes;
    cv::imencode(".jpg", frame, bytes, {cv::IMWRITE_JPEG_QUALITY, optics.jpeg_quality});
    frame = cv::imdecode(bytes, cv::IMREAD_UNCHANGED);
  }
}

}  // namespace lens::synth
